import type { Buffer } from "node:buffer";
import { type JsonValue, readJson } from "./json.ts";
import { JsonScan } from "./json-scan.ts";

/** Built values take dozens of times their text. The largest real input, an app with all its rules, has a tenth of this. */
export const MAX_BUILT_VALUES = 100_000;
export const MAX_BUILT_DEPTH = 64;

/**
 * As `JSON.parse`, but an integer too large to hold becomes the text of its digits, as in `JsonValue.exact`.
 * Past a limit it throws a `RangeError` whose message completes "The body".
 */
export function parseExactJson(bytes: Buffer): unknown {
  const scan = new JsonScan(bytes);
  const root = readJson(scan);
  if (scan.used / 2 > MAX_BUILT_VALUES) throw new RangeError(`has more than ${MAX_BUILT_VALUES} keys and values`);
  // `JSON.parse` stops where the scan did, and its error says why.
  return root ? build(root, 1) : JSON.parse(bytes.toString());
}

function build(value: JsonValue, depth: number): unknown {
  if (!value.isArray && !value.isObject) return value.exact();
  if (depth > MAX_BUILT_DEPTH) throw new RangeError(`is nested more than ${MAX_BUILT_DEPTH} deep`);
  if (value.isArray) return Array.from(value.items(), (item) => build(item, depth + 1));
  return Object.fromEntries(Array.from(value.entries(), ([key, member]) => [key, build(member, depth + 1)]));
}
