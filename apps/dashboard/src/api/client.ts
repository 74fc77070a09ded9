/** What an API answer shows in place of a credential. */
export const MASK = "********";

/** A refusal in the relay's own words. `field` names the input at fault, where there is one. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly fix: string | undefined;
  readonly field: string | undefined;

  constructor(status: number, refusal: { error: string; detail: string; fix?: string; field?: string }) {
    super(refusal.detail);
    this.status = status;
    this.code = refusal.error;
    this.fix = refusal.fix;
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

export type Query = Record<string, string | number | undefined>;

export function queryString(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? `?${new URLSearchParams(given.map(([name, value]) => [name, `${value}`]))}` : "";
}

export function createApi(headers: Record<string, string> = {}) {
  const request = (method: string, path: string, body?: object) =>
    send(`/api/v1${path}`, {
      method,
      headers: { ...headers, ...(body && { "content-type": "application/json" }) },
      body: JSON.stringify(body),
    });
  const json = async <Result>(response: Promise<Response>): Promise<Result> => (await response).json();
  return {
    get: <Result>(path: string, query: Query = {}) => json<Result>(request("GET", path + queryString(query))),
    post: <Result>(path: string, body: object = {}) => json<Result>(request("POST", path, body)),
    patch: <Result>(path: string, body: object = {}) => json<Result>(request("PATCH", path, body)),
    delete: (path: string) => request("DELETE", path),
    bytes: async (path: string) => new Uint8Array(await (await request("GET", path)).arrayBuffer()),
  };
}
export type Api = ReturnType<typeof createApi>;

/** For the routes that belong to no account. */
export const publicApi = createApi();
export const apiWithKey = (apiKey: string) => createApi({ authorization: `Bearer ${apiKey}` });
