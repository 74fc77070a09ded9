import { parse as parseLosslessly } from "lossless-json";
import { isTooLarge } from "./json.ts";

/** As `JSON.parse`, but an integer too large to hold becomes the text of its digits, as in `JsonValue.exact`. */
export function parseExactJson(text: string): unknown {
  let rounded = false;
  const value = JSON.parse(text, (_key, item) => {
    rounded ||= isTooLarge(item);
    return item;
  });
  return rounded
    ? parseLosslessly(text, null, (digits) => (isTooLarge(Number(digits)) ? digits : Number(digits)))
    : value;
}
