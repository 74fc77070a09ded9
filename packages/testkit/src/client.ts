/** Calls the REST API as a user would. Bodies come back as parsed JSON, or as text where they are not. */
export function apiClient(baseUrl: string, token?: string) {
  async function call(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(`${baseUrl}/api/v1${path}`, {
      method,
      headers: { ...(token ? { authorization: `Bearer ${token}` } : {}), ...headers },
      body: body === undefined || typeof body === "string" ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }
  return {
    call,
    get: (path: string) => call("GET", path),
    post: (path: string, body?: unknown) => call("POST", path, body),
    put: (path: string, body?: unknown) => call("PUT", path, body),
    patch: (path: string, body?: unknown) => call("PATCH", path, body),
    delete: (path: string) => call("DELETE", path),
  };
}

/** A new account: the quickstart's answer, a client with its key, and a way to post an event. */
export async function quickstart(baseUrl: string, fields: object = {}, adminToken?: string) {
  const { status, body } = await apiClient(baseUrl, adminToken).post("/quickstart", fields);
  if (status !== 201) throw new Error(`The quickstart answered ${status}: ${JSON.stringify(body)}`);
  const account: Record<"inbound_url" | "api_key" | "claim_url" | "app_slug", string> &
    Record<"expires_at" | "signing_secret", string | null> = body;
  return {
    ...account,
    api: apiClient(baseUrl, account.api_key),
    /** Resolves with the id of the acknowledged event, and rejects on any other answer. */
    async send(content: string | Uint8Array = "{}", headers: Record<string, string> = {}): Promise<string> {
      const response = await fetch(account.inbound_url, { method: "POST", body: content, headers });
      const text = await response.text();
      if (!response.ok) throw new Error(`Ingest answered ${response.status}: ${text}`);
      return response.headers.get("x-anyhook-event-id") as string;
    },
  };
}
