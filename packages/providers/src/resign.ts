import { Message } from "./message.ts";
import { providerNamed, schemeOf } from "./registry.ts";
import type { InboundRequest, SourceConfig } from "./types.ts";

/**
 * The headers to replace on a verified event so that the provider's own verifier accepts it at `nowMs`.
 * It signs with the app's current secrets, so an event outlives a rotation. `verifiedAs` is the source that the event
 * was accepted under: once the app names another, its secrets must not vouch for what that provider never sent.
 */
export function resign(
  request: InboundRequest,
  config: SourceConfig,
  nowMs: number,
  verifiedAs: string | null = config.source,
): Record<string, string> {
  const provider = providerNamed(config.source);
  if (!provider || provider.name !== verifiedAs) return {};
  return schemeOf(provider, config.options).resign?.(new Message(request), config.secrets, nowMs) ?? {};
}
