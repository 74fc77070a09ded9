import type { FullEvent } from "@anyhook/sdk/client";

export const headerBytes = (value: string) => Uint8Array.from(value, (character) => character.charCodeAt(0));

/**
 * A header as its sender wrote it, or null if that was not UTF-8. A relay on Node gives one character for each byte,
 * and one on Cloudflare has already decoded them.
 */
export function headerText(value: string, { inboundHeaders }: Pick<FullEvent, "inboundHeaders">): string | null {
  if (/[\u0100-\uffff]/.test(value)) return value;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(headerBytes(value));
  } catch {
    return "cf-connecting-ip" in inboundHeaders ? value : null;
  }
}
