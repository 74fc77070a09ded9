import type { Answer } from "@anyhook/core";

/** The path and query as the platform passed them on. `new URL` would normalise them. */
export function targetOf({ url }: Request): string {
  return url.slice(url.indexOf("/", url.indexOf("//") + 2));
}

/** Cloudflare sets this header itself. Only local mode runs without it. */
export const peerAddressOf = ({ headers }: Request) => headers.get("cf-connecting-ip") ?? "127.0.0.1";

/** As bytes, since a string would be given a content type that the answer did not ask for. */
export function responseOf({ status, headers, body }: Answer): Response {
  return new Response(body === "" ? null : new TextEncoder().encode(body), { status, headers });
}
