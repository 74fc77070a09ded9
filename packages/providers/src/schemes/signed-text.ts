import type { Message } from "../message.ts";
import type { Chunks } from "./digest.ts";

/** What a signature is made over. */
export interface SignedText<Made = Chunks | string> {
  description: string;
  /** The parts of the request that it binds: `body`, and headers by name. */
  covers: readonly string[];
  /** The headers without which it cannot be made. */
  needs?: readonly string[];
  hasUrl?: boolean;
  /** A string is the reason that this request cannot have been signed. */
  of(message: Message, timestamp: string): Made;
}

export const PLACEHOLDER = /(\{(?:body|timestamp|method|url|header:[a-z0-9_.-]+)\})/;

/**
 * Text with `{body}`, `{timestamp}`, `{method}`, `{url}` and `{header:name}` in it. `rewriteUrl` is for a provider
 * that signs the URL in some other form than it sends it.
 */
export function template(text: string, rewriteUrl = (url: string) => url): SignedText<Chunks> {
  const pieces = text.split(PLACEHOLDER).filter(Boolean);
  const needs = pieces.flatMap((piece) => headerIn(piece) ?? []);
  return {
    description: `\`${text.replaceAll("\n", "\\n")}\``,
    covers: pieces.includes("{body}") ? ["body", ...needs] : needs,
    needs,
    hasUrl: pieces.includes("{url}"),
    of: (message, timestamp) =>
      pieces.map((piece) => {
        if (piece === "{body}") return message.body;
        if (piece === "{timestamp}") return timestamp;
        if (piece === "{method}") return message.method;
        if (piece === "{url}") return rewriteUrl(message.url);
        const name = headerIn(piece);
        return name ? (message.header(name) ?? "") : piece;
      }),
  };
}

function headerIn(piece: string): string | undefined {
  return piece.startsWith("{header:") ? piece.slice("{header:".length, -1) : undefined;
}
