export const MAX_HEADER_CHARS = 4096;
export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

const NEVER_FORWARDED = new Set([
  // Hop by hop
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
  // Set anew for each request
  "content-length",
  "expect",
  "host",
]);

const PROXY_HEADER = /^(forwarded|x-forwarded-.*|x-real-ip|cf-.*|cdn-loop)$/;

/** Whether a lower-case name is the relay's own or the connection's, so that no one else may set it. */
export function isReservedHeader(name: string): boolean {
  return NEVER_FORWARDED.has(name) || /^(x-)?anyhook-/.test(name);
}

/** The sender's headers that reach the destination. */
export function forwardedHeaders(inbound: [string, string][]): Map<string, string> {
  const headers = new Map(inbound);
  for (const named of headers.get("connection")?.split(",") ?? []) headers.delete(named.trim().toLowerCase());
  for (const name of headers.keys()) {
    if (isReservedHeader(name) || PROXY_HEADER.test(name)) headers.delete(name);
  }
  return headers;
}

/** How many relays a request has been through. */
export function hopsOf(header: string | undefined): number {
  return Math.max(Number.parseInt(header ?? "", 10) || 0, 0);
}
