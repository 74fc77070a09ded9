import type { InboundRequest, SourceConfig } from "@anyhook/providers";
import type { AppConfig, Payload } from "./sealing/records.ts";

export function inboundRequestOf({ method, base, path, query, headers, body }: Payload): InboundRequest {
  return { method, url: base + path + (query === null ? "" : `?${query}`), headers: new Map(headers), body };
}

export function sourceConfigOf(source: string | null, config: AppConfig): SourceConfig {
  return { source, secrets: config.providerSecrets, options: config.providerOptions };
}
