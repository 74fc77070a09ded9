import type { Payload } from "../sealing/records.ts";

/** `URL` escapes characters such as `'`, which breaks a signature of the URL, so the sender's spelling is kept beside it. */
export type OutboundUrl = URL & { writtenTarget?: string };

const nameOf = (parameter: string) => new URLSearchParams(parameter).keys().next().value ?? "";

/** What a request line cannot carry, and `#`, after which a server would read no more. */
const UNSENDABLE = /[^!-~\x80-\xff]|#/gu;

/** The destination's URL with the event's extra path and query. The destination's own parameters win. */
export function outboundUrl(destinationUrl: string, { path, query }: Pick<Payload, "path" | "query">): OutboundUrl {
  const url: OutboundUrl = new URL(destinationUrl);
  if (destinationUrl.includes("#")) url.hash = "";
  // A lone slash is how the inbound URL was pasted, and would earn a redirect from many frameworks.
  const addsPath = path !== "" && path !== "/";
  if (!addsPath && query === null) return url;

  const pathname = addsPath ? url.pathname.replace(/\/$/, "") + path : url.pathname;
  const added = query?.split("&").filter((parameter) => !url.searchParams.has(nameOf(parameter))) ?? [];
  const parameters = [url.search.slice(1), added.join("&")].filter((part) => part !== "").join("&");
  const search = parameters !== "" || query === "" ? `?${parameters}` : "";
  url.pathname = pathname;
  url.search = search;
  url.writtenTarget = (pathname + search).toWellFormed().replace(UNSENDABLE, encodeURIComponent);
  return url;
}

/** The path and query for the request line, on a host that can write its own. */
export const requestTargetOf = (url: OutboundUrl) => url.writtenTarget ?? url.pathname + url.search;
