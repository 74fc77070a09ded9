// Finding text in a body, however JSON or a form spells it.
import { Buffer } from "node:buffer";
import { letOthersRun, type Message } from "@anyhook/providers";

export const MAX_SEARCH_CHARS = 200;
/** A large body is searched in slices, so that other requests run between them. */
const SLICE_CHARS = 256 * 1024;
/** Room for the longest spelling of the longest text: an escape of six characters, each encoded as three. */
const OVERLAP_CHARS = MAX_SEARCH_CHARS * 18;

const JSON_ESCAPES = /(?:\\(?:u[\da-fA-F]{4}|["\\/bfnrt]))+/g;
const PERCENT_ESCAPES = /(?:%[\da-fA-F]{2})+/g;
/** No encoder escapes these, so text made of them has one spelling. */
const NEVER_ESCAPED = /^[\w.-]*$/;

const withoutJsonEscapes = (text: string) => text.replace(JSON_ESCAPES, (run) => JSON.parse(`"${run}"`));
const withoutPercentEscapes = (text: string) =>
  text.replace(PERCENT_ESCAPES, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
const withoutSpace = (text: string) => text.replace(/\s+/g, "");

function* readingsOf(text: string, isForm: boolean): Generator<string> {
  yield text;
  const decoded = isForm ? withoutPercentEscapes(text.replaceAll("+", " ")) : text;
  if (decoded !== text) yield decoded;
  // A form's field may itself be JSON.
  if (decoded.includes("\\")) yield withoutJsonEscapes(decoded);
}

/** Gives a test of whether a request's body holds this text, in any case. */
export function textFinder(given: string): (message: Message) => Promise<boolean> {
  // A line from a formatted view has its own spacing, and a comma that the body may lack.
  const isJsonMember = /"\s*:/.test(given);
  const text = isJsonMember ? withoutSpace(given).replace(/,$/, "") : given;
  const wanted = [...new Set([text, text.normalize("NFC"), text.normalize("NFD")].map((form) => form.toLowerCase()))];
  const hasOneSpelling = NEVER_ESCAPED.test(text);

  function isIn(slice: string, isForm: boolean): boolean {
    for (const reading of hasOneSpelling ? [slice] : readingsOf(slice, isForm)) {
      const plain = (isJsonMember ? withoutSpace(reading) : reading).toLowerCase();
      if (wanted.some((form) => plain.includes(form))) return true;
    }
    return false;
  }

  return async (message) => {
    const body = message.text() ?? "";
    const isForm = /^application\/x-www-form-urlencoded/i.test(message.header("content-type") ?? "");
    for (let start = 0; start < body.length; start += SLICE_CHARS) {
      if (start > 0) await letOthersRun();
      if (isIn(body.slice(start, start + SLICE_CHARS + OVERLAP_CHARS), isForm)) return true;
    }
    return false;
  };
}
