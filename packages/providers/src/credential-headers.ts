import { providerNamed, schemeOf } from "./registry.ts";
import { providers } from "./sources/list.ts";
import type { SourceConfig } from "./types.ts";

/** `x-hook-secret` is the key that Asana offers in its handshake. */
const COMMON = ["authorization", "proxy-authorization", "x-api-key", "x-hook-secret"];
let ofAnyProvider: string[] | undefined;

/** Lower-case names of the headers that hold a static credential, whichever provider sent the request. */
export function credentialHeaders(config: SourceConfig): string[] {
  const named = providerNamed(config.source);
  ofAnyProvider ??= [...COMMON, ...providers.flatMap(({ scheme }) => scheme.credentialHeader ?? [])];
  const own = named && schemeOf(named, config.options).credentialHeader;
  return [...new Set(own ? [...ofAnyProvider, own] : ofAnyProvider)];
}
