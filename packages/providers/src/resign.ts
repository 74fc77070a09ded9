import { Message } from "./message.ts";
import { providerNamed, schemeOf } from "./registry.ts";
import type { InboundRequest, SourceConfig } from "./types.ts";

/** Whether the provider signs a time, which is all that can go stale. */
export function canResign({ source, options }: SourceConfig): boolean {
  const provider = providerNamed(source);
  return Boolean(provider && schemeOf(provider, options).resign);
}

/**
 * The headers to replace on a verified event so that the provider's own verifier accepts it at `nowMs`.
 * It signs with the app's current secrets, so an event outlives a rotation. The caller must know that the event was
 * verified under this same source: another's secrets must not vouch for what that provider never sent.
 */
export function resign(request: InboundRequest, config: SourceConfig, nowMs: number): Record<string, string> {
  const provider = providerNamed(config.source);
  if (!provider) return {};
  return schemeOf(provider, config.options).resign?.(new Message(request), config.secrets, nowMs) ?? {};
}
