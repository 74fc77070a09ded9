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

/** Changes only the space between tokens, so long numbers, escapes, key order and repeated keys all stay. */
export function formatJson(text: string): string | null {
  try {
    // Only to learn whether it is JSON.
    JSON.parse(text);
  } catch {
    return null;
  }
  const pieces: string[] = [];
  let depth = 0;
  let previous = "";
  for (const token of jsonTokens(text)) {
    const opened = previous === "{" || previous === "[";
    const closes = token === "}" || token === "]";
    depth += Number(opened) - Number(closes);
    if (opened !== closes || previous === ",") pieces.push(INDENTS[Math.min(depth, INDENTS.length - 1)] ?? "");
    pieces.push(token === ":" ? ": " : token);
    previous = token;
  }
  return pieces.join("");
}
