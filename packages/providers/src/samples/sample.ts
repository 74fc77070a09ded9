import { Buffer } from "node:buffer";
import { createHmac, randomBytes } from "node:crypto";
import type { InboundRequest, Reply, SourceConfig } from "../types.ts";

/** A made-up sender, for tests and `anyhook trigger`. It signs by itself, and shares no code with the schemes. */
export interface Sample {
  config: SourceConfig & { source: string };
  /** A correctly signed event. `id` is written wherever the provider puts an id, and somewhere in the body. */
  event(url: string, nowMs: number, id?: string): InboundRequest;
  eventType: string | null;
  identity: "signed" | "unsigned" | "none";
  /** False where nothing binds the body, as with a static credential. */
  signs: boolean;
  /** The body of the event with the usual id, with a signed part of it changed. */
  tamper(body: string): string;
  /** What an app with no source takes it for. */
  detectedAs: string;
  /** Null where the relay answers with the event's id. */
  reply: Reply | null;
  handshake?(url: string, nowMs: number): SampleHandshake;
  /** The body that a stand-in must answer with, with status 200, for each URL that the relay will fetch. */
  standIn: Record<string, string>;
}

export interface SampleHandshake {
  request: InboundRequest;
  reply: Reply;
  offeredSecret?: string;
}

export interface Draft {
  url: string;
  nowMs: number;
  /** `nowMs` in Unix seconds. */
  seconds: string;
  id: string;
  type: string;
  secret: string;
}

export type Headers = Record<string, string>;

export interface Recipe {
  source: string;
  /** Makes the secret; random hex unless given. */
  secret?(): string;
  options?: SourceConfig["options"];
  /** Anything but a string is sent as JSON. */
  body(draft: Draft): unknown;
  headers(draft: Draft & { body: string }): Headers;
  eventType: string | null;
  identity: Sample["identity"];
  signs?: false;
  tamper?: Sample["tamper"];
  /** The source itself unless given. */
  detectedAs?: string;
  reply?: Reply | null;
  /** `signed` makes a request with this recipe's headers around another body. */
  handshake?(draft: Draft, signed: (body: unknown, headers?: Headers) => InboundRequest): SampleHandshake;
  standIn?: Sample["standIn"];
}

export const OK: Reply = { status: 200 };
export const FORM = { "content-type": "application/x-www-form-urlencoded" };

export function typed(contentType: string, body: string): Reply {
  return { status: 200, headers: { "content-type": contentType, "x-content-type-options": "nosniff" }, body };
}

export const json = (value: object) => typed("application/json", JSON.stringify(value));
export const iso = (timeMs: number) => new Date(timeMs).toISOString();
export const httpDate = (timeMs: number) => new Date(timeMs).toUTCString();

/** The two parts of a type such as `issues.opened`, for a sender that writes them apart. */
export function halves(type: string): [string, string | undefined] {
  const [first = "", ...rest] = type.split(".");
  return [first, rest.join(".") || undefined];
}

export function randomHex(): string {
  return randomBytes(16).toString("hex");
}

export function mac(
  key: string | Buffer,
  text: string,
  encoding: "hex" | "base64" | "base64url" = "hex",
  hash = "sha256",
): string {
  return createHmac(hash, key).update(text).digest(encoding);
}

export function request(
  method: string,
  url: string,
  headers: Headers = {},
  body: string | Uint8Array = "",
): InboundRequest {
  return { method, url, headers: new Map(Object.entries(headers)), body: Buffer.from(body) };
}

export function withQuery(url: string, parameters: Record<string, string>): string {
  return `${url}${url.includes("?") ? "&" : "?"}${new URLSearchParams(parameters)}`;
}

export function sampleFrom(recipe: Recipe, chosen: { secret?: string; type?: string } = {}): Sample {
  const { source, options = {}, identity, signs = true, reply = OK, standIn = {}, handshake } = recipe;
  const eventType = chosen.type ?? recipe.eventType;
  const secret = chosen.secret ?? (recipe.secret ?? randomHex)();
  const draftOf = (url: string, nowMs: number, id = "sample-0001"): Draft => {
    return { url, nowMs, seconds: String(Math.floor(nowMs / 1000)), id, type: eventType ?? "", secret };
  };
  const post = (draft: Draft, content: unknown, extra?: Headers) => {
    const body = typeof content === "string" ? content : JSON.stringify(content);
    const headers = { "content-type": "application/json", ...recipe.headers({ ...draft, body }), ...extra };
    return request("POST", draft.url, headers, body);
  };
  return {
    config: { source, secrets: [secret], options },
    eventType,
    identity,
    signs,
    tamper: recipe.tamper ?? ((body) => body.replaceAll("sample-0001", "sample-0002")),
    detectedAs: recipe.detectedAs ?? source,
    reply,
    standIn,
    event(url, nowMs, id) {
      const draft = draftOf(url, nowMs, id);
      return post(draft, recipe.body(draft));
    },
    ...(handshake && {
      handshake(url, nowMs) {
        const draft = draftOf(url, nowMs);
        return handshake(draft, (body, headers) => post(draft, body, headers));
      },
    }),
  };
}
