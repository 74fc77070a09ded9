import { NO_TLS_ON_WORKERS, type OutboundRequest, type Sender } from "@anyhook/core";

function request({ url, method, headers, body }: OutboundRequest, signal: AbortSignal): Promise<Response> {
  const init: RequestInit & { encodeResponseBody: "manual" } = {
    method,
    headers: [...headers],
    body: method === "GET" ? null : body,
    redirect: "manual",
    encodeResponseBody: "manual",
    signal,
  };
  return fetch(url, init);
}

/** What workerd says when the other side closes a connection, as a server does with one that has been idle. */
const connectionWasLost = (error: unknown) => /network connection lost/i.test(String(error));

/** The platform itself refuses private addresses, whatever a name resolves to. */
export const send: Sender = async (outbound, deadline) => {
  // It is refused when it is saved, but the database may have come from a relay on Node.
  if (outbound.tls) throw new Error(`${NO_TLS_ON_WORKERS}.`);
  const signal = deadline.newSignal();
  const response = await request(outbound, signal).catch((error) =>
    connectionWasLost(error) ? request(outbound, signal) : Promise.reject(error),
  );
  return { status: response.status, header: (name) => response.headers.get(name) ?? undefined, body: response.body };
};
