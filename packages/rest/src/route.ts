import type { Relay, Sender } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Access, Actor, PersonActor, Rung, Standing } from "./actor.ts";
import type { AuditRecorder } from "./audit/recorder.ts";

/** What the API needs from its host, besides the relay itself. */
export interface Host {
  send: Sender;
  /** A file of the built dashboard, such as `/index.html`, or null. */
  asset(path: string): Promise<Response | null>;
  /** What the process itself has counted, in Prometheus's text format. */
  metrics?(): Promise<string>;
}

/** What only the host knows about a request. */
export interface Connection {
  peerAddress: string;
}
export type RestContext = Context<{ Bindings: Connection }>;

/** What every handler is given, whoever calls it. */
export interface Surroundings {
  relay: Relay;
  host: Host;
  context: RestContext;
  /** The answer goes to a model, through MCP. */
  forModel?: boolean;
}

/** Each successful status with its body: a JSON schema, bytes to download, plain text, or none. */
type Responses = { [Status in 200 | 201 | 202 | 204]?: z.ZodType | "bytes" | "text" | null };
type BodyOf<Kind> = Kind extends z.ZodType ? z.input<Kind> : Kind extends "bytes" | "text" ? Response : null;
type Result<Kinds extends Responses> = { [Status in keyof Kinds]: [Status, BodyOf<Kinds[Status]>] }[keyof Kinds];

type PathParams<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, string> & PathParams<Rest>
  : unknown;

/** A key or a person, and the account that they have been allowed to act on. */
export interface Caller extends Standing {
  relay: Relay;
  audit: AuditRecorder;
}

type CallerFor<Who> = Who extends Rung
  ? Caller
  : { actor: Who extends "session" ? PersonActor : Actor; audit: AuditRecorder };

export const nothing = z.strictObject({});

interface Definition<
  Path,
  Who,
  Query extends z.ZodObject,
  Body extends z.ZodObject,
  Kinds extends Responses,
  Returned,
> {
  method: "get" | "post" | "put" | "patch" | "delete";
  path: Path;
  summary: string;
  /** `invoke` enforces it, so the handler need not. */
  access: Who;
  /** A lower rung that may make some of its calls. `to` ends the sentence "It may only…". */
  alsoFor?: {
    rung: Rung;
    to: string;
    when(call: Caller & { params: PathParams<Path>; body: z.output<Body> }): boolean | Promise<boolean>;
  };
  /** Whether it is refused to someone who is limited to some apps. */
  wholeAccount?: true;
  /** What the audit log calls it, such as `destination.update`. Null is for a POST that changes nothing in an account. */
  action?: `${string}.${string}` | null;
  /** A call that changes nothing leaves no entry, so the handler calls `audit.begin` before its first change. */
  mayChangeNothing?: true;
  /** Whether it takes an `Idempotency-Key`. Its answer is then stored for a day, so it must hold no secret. */
  idempotent?: true;
  query?: Query;
  body?: Body;
  responses: Kinds;
  handle(
    call: Surroundings &
      CallerFor<Who> & {
        params: PathParams<Path>;
        query: z.output<Query>;
        body: z.output<Body>;
      },
  ): Promise<Returned>;
}

export type Route = Omit<
  Definition<string, Access, z.ZodObject, z.ZodObject, Responses, never>,
  "handle" | "alsoFor"
> & {
  alsoFor?: { rung: Rung; to: string; when(call: object): boolean | Promise<boolean> };
  handle(call: object): Promise<[200 | 201 | 202 | 204, unknown]>;
};

/** Defines a route: whom it is for, its schemas and its handler. The OpenAPI document is made from the same definition. */
export function route<
  Path extends string,
  Who extends Access,
  Kinds extends Responses,
  const Returned extends Readonly<Result<Kinds>>,
  Query extends z.ZodObject = typeof nothing,
  Body extends z.ZodObject = typeof nothing,
>(definition: Definition<Path, Who, Query, Body, Kinds, Returned>): Route {
  return definition as unknown as Route;
}
