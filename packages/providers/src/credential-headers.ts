import { providerNamed, schemeOf } from "./registry.ts";
import { providers } from "./sources/list.ts";
import type { SourceConfig } from "./types.ts";

/** `x-hook-secret` is the key that Asana offers in its handshake. */
const COMMON = ["authorization", "proxy-authorization", "x-api-key", "x-hook-secret"];

/** Lower-case names of the headers that hold a static credential, whichever provider sent the request. */
export function credentialHeaders(config: SourceConfig): string[] {
  const named = providerNamed(config.source);
  const schemes = providers.map((provider) => provider.scheme).concat(named ? schemeOf(named, config.options) : []);
  return [...new Set([...COMMON, ...schemes.flatMap((scheme) => scheme.credentialHeader ?? [])])];
}
