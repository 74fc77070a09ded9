import { type InboundRequest, Message, type SourceConfig } from "@anyhook/providers";
import type { AppConfig, Payload } from "./sealing/records.ts";

export function inboundRequestOf({ method, base, path, query, headers, body }: Payload): InboundRequest {
  const url = base + path + (query === null ? "" : `?${query}`);
  return { method, url, extraPath: path, headers: new Map(headers), body };
}

/** Whoever both inspects and routes an event shares one of these, so that its body is scanned once. */
export const messageOf = (payload: Payload) => new Message(inboundRequestOf(payload));

export function sourceConfigOf(source: string | null, config: AppConfig): SourceConfig {
  return { source, secrets: config.providerSecrets, options: config.providerOptions };
}
