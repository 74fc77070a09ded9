import { parseShortFilter, ShortFilterError } from "@anyhook/sdk/short-filter";
import { fieldError } from "../../api/client.ts";
import { jsonTokens } from "../../event/format-json.ts";

/** As a number it would be rounded, so a filter holds its digits as text. */
const keepingDigits = (token: string) =>
  /^-?[1-9]\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;

/** A filter from its short form or from JSON. */
export function readFilter(text: string): unknown {
  if (!text.trim()) return null;
  try {
    if (!/^\s*[{[]/.test(text)) return parseShortFilter(text);
    return JSON.parse([...jsonTokens(text, true)].map(keepingDigits).join(""));
  } catch (error) {
    throw fieldError("filter", error instanceof ShortFilterError ? error.message : "filter is not valid JSON.");
  }
}
