import type { ErrorCode, Event, Routes } from "./client-types.js";

export type * from "./client-types.js";

/** Longer than the slowest route, the timeout check. */
const DEFAULT_TIMEOUT_MS = 150_000;
/** Paging gives up on a rate limit that would hold one page for longer. */
const MAX_PAGE_WAIT_MS = 300_000;

export interface ClientOptions {
  /** The relay's public URL, with `/api/v1` or without. */
  baseUrl: string;
  /** An API key, or the admin token for the admin routes. A quickstart needs neither. */
  apiKey?: string;
  /** The deadline of each request, its answer included. 150 seconds by default. */
  timeoutMs?: number;
}

export type Route = keyof Routes;
export type RouteRequest<Name extends Route> = Routes[Name]["request"] & { signal?: AbortSignal };
export type RouteResult<Name extends Route> = Routes[Name]["result"];
export type EventQuery = NonNullable<RouteRequest<"GET /events">["query"]>;

/** The request may be left out where nothing in it is required. */
type Arguments<Name extends Route> =
  object extends RouteRequest<Name> ? [request?: RouteRequest<Name>] : [request: RouteRequest<Name>];

/** The API's own codes, to which later relays may add, and two for when it gave no answer. */
export type ApiErrorCode = ErrorCode | "unreachable" | "not_a_relay" | (string & {});

export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly code: ApiErrorCode;
  /** The cause. */
  readonly detail: string;
  /** What to do. */
  readonly fix: string | undefined;
  /** The HTTP status, where there was an answer. */
  readonly status: number | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ApiErrorCode, detail: string, fix?: string, response?: Response, options?: { cause: unknown }) {
    super(fix ? `${detail} ${fix}` : detail, options);
    const retryAfter = response?.headers.get("retry-after") ?? "";
    this.code = code;
    this.detail = detail;
    this.fix = fix;
    this.status = response?.status;
    this.retryAfterSeconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : undefined;
  }
}

export interface PagingOptions {
  signal?: AbortSignal;
  /** Called between pages, with the arrival of the oldest event looked at so far. */
  onProgress?: (searchedBackTo: string) => void;
}

export interface Client {
  /** The relay's public URL, with no trailing slash. */
  readonly baseUrl: string;
  /** Calls a route once, such as `call("GET /apps/{slug}", { params: { slug } })`. Rejects with an `ApiError`. */
  call<Name extends Route>(route: Name, ...request: Arguments<Name>): Promise<RouteResult<Name>>;
  /** Every matching event, newest first. It fetches `limit` at a time, as needed, and waits out a rate limit. */
  events(query?: EventQuery, options?: PagingOptions): AsyncGenerator<Event, void>;
}

interface AnyRequest {
  params?: Record<string, string>;
  query?: object;
  headers?: Record<string, string>;
  body?: object;
  signal?: AbortSignal;
}

function plainBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === url.origin + url.pathname) {
    return url.href.replace(/\/*(\/api\/v1)?\/*$/i, "");
  }
  throw new TypeError("baseUrl is not a plain http or https URL. Write it like https://hooks.example.com.");
}

/** A list is joined with commas, and an object, such as a filter, is JSON. */
const textOf = (value: unknown) =>
  typeof value === "object" && !Array.isArray(value) && !(value instanceof Date) ? JSON.stringify(value) : `${value}`;

function targetOf(path: string, { params = {}, query = {} }: AnyRequest): string {
  const filled = path.replace(/{(\w+)}/g, (_, name: string) => {
    const value = `${params[name] ?? ""}`.trim();
    // A URL would drop these, and so call another route.
    if (/^\.{0,2}$/.test(value)) throw new ApiError("invalid_request", `${name} must not be empty or only dots.`);
    return encodeURIComponent(value);
  });
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, textOf(value)])).toString();
  return search ? `${filled}?${search}` : filled;
}

function parseObject(bytes: Uint8Array): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

function resultOf(baseUrl: string, response: Response, bytes: Uint8Array): unknown {
  if (response.status === 204) return null;
  if (response.ok && response.headers.get("content-type") === "application/octet-stream") return bytes;
  // Only the metrics, so that some other server's page is not taken for an answer.
  if (response.ok && response.headers.get("content-type")?.includes("version=0.0.4"))
    return new TextDecoder().decode(bytes);
  const answer = parseObject(bytes);
  if (response.ok && answer) return answer;
  if (typeof answer?.error === "string" && typeof answer.detail === "string") {
    throw new ApiError(answer.error, answer.detail, typeof answer.fix === "string" ? answer.fix : undefined, response);
  }
  const detail = `${baseUrl} answered ${response.status}, and not as a relay does.`;
  throw new ApiError("not_a_relay", detail, "Check that this is the relay's public URL.", response);
}

function unreachable(baseUrl: string, error: Error): ApiError {
  const { code, message = error.message }: { code?: string; message?: string } = Object(error.cause);
  const detail = `No relay answered at ${baseUrl} (${code ?? message}).`;
  return new ApiError("unreachable", detail, "Check that it is running there.", undefined, { cause: error });
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Calls again after each 429, once its `Retry-After` has passed. `Client.call` itself never repeats a request. */
export async function waitOutRateLimit<Result>(call: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  for (let waitedMs = 0; ; signal?.throwIfAborted()) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 429) throw error;
      const waitMs = (error.retryAfterSeconds || 1) * 1000;
      waitedMs += waitMs;
      if (waitedMs > MAX_PAGE_WAIT_MS) throw error;
      await sleep(waitMs, signal);
    }
  }
}

export function createClient(options: ClientOptions): Client {
  const baseUrl = plainBaseUrl(options.baseUrl);
  const apiKey = options.apiKey?.trim();
  // Otherwise fetch would refuse it, quoting the key.
  if (apiKey && !/^[!-~]+$/.test(apiKey)) throw new TypeError("apiKey must be printable ASCII with no spaces.");

  async function send(route: Route, request: AnyRequest = {}): Promise<unknown> {
    const [method, path = ""] = route.split(" ");
    const url = `${baseUrl}/api/v1${targetOf(path, request)}`;
    const deadline = AbortSignal.timeout(options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
    const failed = (error: Error): never => {
      request.signal?.throwIfAborted();
      throw unreachable(baseUrl, error);
    };
    const response = await fetch(url, {
      method,
      headers: {
        ...request.headers,
        ...(apiKey && { authorization: `Bearer ${apiKey}` }),
        ...(request.body && { "content-type": "application/json" }),
      },
      body: request.body && JSON.stringify(request.body),
      // Following one would turn a POST into a GET.
      redirect: "manual",
      signal: request.signal ? AbortSignal.any([request.signal, deadline]) : deadline,
    }).catch(failed);
    return resultOf(baseUrl, response, new Uint8Array(await response.arrayBuffer().catch(failed)));
  }
  const call = send as Client["call"];

  async function* events(query: EventQuery = {}, { signal, onProgress }: PagingOptions = {}) {
    let { cursor } = query;
    do {
      const page = await waitOutRateLimit(() => call("GET /events", { query: { ...query, cursor }, signal }), signal);
      yield* page.events;
      if (page.searchedBackTo) onProgress?.(page.searchedBackTo);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
  }

  return { baseUrl, call, events };
}
