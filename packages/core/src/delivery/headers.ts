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
  const named = inbound.find(([name]) => name === "connection")?.[1].toLowerCase();
  const hopByHop = named?.split(",").map((name) => name.trim());
  const headers = new Map<string, string>();
  for (const [name, value] of inbound) {
    if (!isReservedHeader(name) && !PROXY_HEADER.test(name) && !hopByHop?.includes(name)) headers.set(name, value);
  }
  return headers;
}

/** How many relays a request has been through. */
export function hopsOf(header: string | undefined): number {
  return Math.max(Number.parseInt(header ?? "", 10) || 0, 0);
}
