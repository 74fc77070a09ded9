import { memo, type ReactNode } from "react";
import { jsonTokens } from "./format-json.ts";

const MOST_COLOURED_CHARS = 100_000;
/** Runs that end at a line break where there is one, and never inside a character. */
const BLOCK = /.{1,20000}(?:\n|$)|.{1,20000}/gsu;

function coloured(json: string): ReactNode[] {
  const tokens = [...jsonTokens(json, true)];
  let offset = 0;
  return tokens.map((token, index) => {
    offset += token.length;
    if (/^[\s{}[\],:]/.test(token)) return token;
    const kind = tokens[index + 1] === ":" ? "key" : token.startsWith('"') ? "string" : "literal";
    return (
      <span key={offset} className={`json-${kind}`}>
        {token}
      </span>
    );
  });
}

/** Long text is cut into blocks that the browser lays out only as they scroll into view. */
function inBlocks(text: string): ReactNode[] {
  return [...text.matchAll(BLOCK)].map((match) => (
    <span key={match.index} className={match.index > 0 ? "code-block deferred" : "code-block"}>
      {match[0]}
    </span>
  ));
}

export const CodeView = memo(function CodeView({ text, label, json }: { text: string; label: string; json?: boolean }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="code" aria-label={label} tabIndex={0}>
      <pre>{json && text.length <= MOST_COLOURED_CHARS ? coloured(text) : inBlocks(text)}</pre>
    </section>
  );
});
