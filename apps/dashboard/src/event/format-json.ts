import { createScanner } from "jsonc-parser";

/** Deeper levels share one indent, or a body of nothing but brackets would grow with the square of its size. */
const INDENTS = Array.from({ length: 32 }, (_, depth) => `\n${"  ".repeat(depth)}`);

/** Each token exactly as it is written, with the whitespace between tokens as tokens too if `spaces` is set. */
export function* jsonTokens(text: string, spaces = false): Generator<string> {
  const scanner = createScanner(text, !spaces);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    yield text.slice(scanner.getTokenOffset(), scanner.getPosition());
  }
}

/** Formatting takes many times the memory of the text, and this is already far more than anyone reads. */
export const MOST_FORMATTED_TOKENS = 1_000_000;

/**
 * Changes only the space between tokens, so long numbers, escapes, key order and repeated keys all stay.
 * Null for text that is not JSON, or has too many tokens.
 */
export function formatJson(text: string): string | null {
  const pieces: string[] = [];
  let depth = 0;
  let previous = "";
  let count = 0;
  for (const token of jsonTokens(text)) {
    if (++count > MOST_FORMATTED_TOKENS) return null;
    const opened = previous === "{" || previous === "[";
    const closes = token === "}" || token === "]";
    depth += Number(opened) - Number(closes);
    if (opened !== closes || previous === ",") pieces.push(INDENTS[Math.min(depth, INDENTS.length - 1)] ?? "");
    pieces.push(token === ":" ? ": " : token);
    previous = token;
  }
  try {
    // Only to learn whether it is JSON, now that it is known to be small enough to build.
    JSON.parse(text);
  } catch {
    return null;
  }
  return pieces.join("");
}
