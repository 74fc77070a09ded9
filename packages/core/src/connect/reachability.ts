import { isLoopbackHost, parseAddress } from "../addresses.ts";

/** Names that public DNS never answers for. */
const LOCAL_NAME = /^[^.]+\.?$|\.(local|internal|lan|home\.arpa)\.?$/i;

/** From where a URL can be reached, as far as its spelling shows. */
function scopeOf(url: string): "machine" | "network" | "internet" {
  const { hostname } = new URL(url);
  const range = parseAddress(hostname)?.range();
  if (isLoopbackHost(hostname) || range === "unspecified") return "machine";
  return (range ? range !== "unicast" : LOCAL_NAME.test(hostname)) ? "network" : "internet";
}

/** Why a server at `apiUrl` is unlikely to reach the inbound URL, or null. */
export function whyUnreachable(inboundUrl: string, apiUrl: string): string | null {
  const [inbound, api] = [scopeOf(inboundUrl), scopeOf(apiUrl)];
  const { host } = new URL(inboundUrl);
  if (inbound === "machine" && api !== "machine") return `${host} can be reached only from the relay's own machine`;
  return inbound === "network" && api === "internet" ? `${host} can be reached only from a private network` : null;
}
