import type { Routes, SessionRoutes } from "@anyhook/sdk/client";
import { BASE_PATH } from "../base-path.ts";
import { inPlainWords } from "./wording.ts";

/** What an API answer shows in place of a credential. */
export const MASK = "********";

/** A refusal. Only `detail` is in the API's words. `field` names the input at fault, where there is one. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  readonly fix: string | undefined;
  readonly field: string | undefined;

  constructor(status: number, refusal: { error: string; detail: string; fix?: string; field?: string }) {
    super(inPlainWords(refusal.detail) || refusal.detail);
    this.status = status;
    this.code = refusal.error;
    this.detail = refusal.detail;
    this.fix = refusal.fix && inPlainWords(refusal.fix);
    this.field = refusal.field ?? (status === 400 ? refusal.detail.split(" ")[0] : undefined);
  }
}

export const fieldError = (field: string, detail: string) =>
  new ApiError(400, { error: "invalid_request", detail, field });

export async function send(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    const fix = "Check your connection, and that the relay is running.";
    throw new ApiError(0, { error: "unreachable", detail: "The relay did not answer.", fix });
  });
  if (response.ok) return response;

  // Sign-in adds a more exact `code`, and a proxy in between may not answer in JSON at all.
  const { error, code, detail, fix } = await response.json().catch(() => ({}));
  throw new ApiError(response.status, {
    error: code ?? error ?? "unknown",
    detail: detail ?? `The relay answered ${response.status}.`,
    fix,
  });
}

type Query = Record<string, string | number | undefined>;

export function queryString(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? `?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}` : "";
}

type AllRoutes = Routes & SessionRoutes;
export type RequestOf<Name extends keyof AllRoutes> = AllRoutes[Name]["request"] & { signal?: AbortSignal };
export type ResultOf<Name extends keyof AllRoutes> = AllRoutes[Name]["result"];

/** Calls a route as the typed client does, such as `api("GET /apps/{slug}", { params: { slug } })`. */
export type Api = <Name extends keyof AllRoutes>(
  route: Name,
  ...request: object extends RequestOf<Name> ? [RequestOf<Name>?] : [RequestOf<Name>]
) => Promise<ResultOf<Name>>;

interface AnyRequest {
  params?: Record<string, string>;
  query?: Query;
  headers?: Record<string, string>;
  body?: object;
  signal?: AbortSignal;
}

export function createApi(headers: Record<string, string> = {}): Api {
  async function call(route: string, request: AnyRequest = {}): Promise<unknown> {
    const { params = {}, query = {}, body, signal } = request;
    const [method, template = ""] = route.split(" ");
    const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
    const response = await send(`${BASE_PATH}/api/v1${path}${queryString(query)}`, {
      method,
      headers: { ...headers, ...request.headers, ...(body && { "content-type": "application/json" }) },
      signal,
      body: JSON.stringify(body),
    });
    if (response.status === 204) return null;
    const isBytes = response.headers.get("content-type") === "application/octet-stream";
    return isBytes ? new Uint8Array(await response.arrayBuffer()) : response.json();
  }
  return call as Api;
}

/** For the routes that belong to no account. */
export const publicApi = createApi();
export const apiWithKey = (apiKey: string) => createApi({ authorization: `Bearer ${apiKey}` });
