import type { Destination } from "@anyhook/sdk/client";
import { fieldError } from "../../api/client.ts";

type Match = NonNullable<Destination["match"]>;

const LINE = /^("(?:[^"\\]|\\.)*"|[^="][^=]*?)\s*=\s*([^=\s].*)$/s;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

const refusal = (detail: string) => fieldError("match", detail);

function unquote(text: string): string {
  if (!text.startsWith('"')) return text;
  try {
    return JSON.parse(text);
  } catch {
    throw refusal(`${text} is not a complete JSON string.`);
  }
}

function readValue(text: string): Match[string] {
  if (["true", "false", "null"].includes(text)) return JSON.parse(text);
  if (/^[[{']/.test(text)) throw refusal(`${text} must be "text", a number, true, false or null.`);
  if (!NUMBER.test(text)) return unquote(text);
  const number = Number(text);
  // As a number it would be rounded, so the API takes its digits.
  if (/^-?\d+$/.test(text) && !Number.isSafeInteger(number)) return text;
  if (!Number.isFinite(number)) throw refusal(`${text} is too large.`);
  return number;
}

/** Reads lines of `path = value`. A value is JSON, except that plain text needs no quotes. */
export function readMatch(text: string): Match | null {
  const lines = text.split("\n").flatMap((line) => line.trim() || []);
  const entries = lines.map((line) => {
    const [, path, value] = LINE.exec(line) ?? [];
    if (!path || !value) throw refusal("Write each condition on a line of its own, as path = value.");
    return [unquote(path), readValue(value)] as const;
  });
  const match = Object.fromEntries(entries);
  if (Object.keys(match).length < entries.length) throw refusal("A path is given more than once.");
  return entries.length > 0 ? match : null;
}

export const matchLines = (match: Match | null | undefined) =>
  Object.entries(match ?? {}).map(
    ([path, value]) => `${/[="\s]/.test(path) ? JSON.stringify(path) : path} = ${JSON.stringify(value)}`,
  );
