import type { Message } from "../message.ts";
import { hashOf, hmacOf, sameDigest } from "./digest.ts";
import { missingHeader, noSecretMatches, rejected, type Scheme, verified } from "./scheme.ts";

const HEADER = "x-twilio-signature";
/** Every field is decoded, sorted and hashed for each spelling of the URL. Twilio's own forms are a few kilobytes. */
const MAX_FORM_BYTES = 1024 * 1024;

export const twilioScheme: Scheme = {
  description: `HMAC-SHA1 or HMAC-SHA256 of the URL and the sorted form fields, in base64, as \`${HEADER}\`; a JSON body is bound by \`bodySHA256\` in the URL`,
  headers: [HEADER],
  isSigned: (message) => message.has(HEADER),
  verify(message, { secrets }) {
    const given = message.header(HEADER);
    if (!given) return missingHeader(HEADER);
    const bodyHash = message.query()?.get("bodySHA256");
    if (bodyHash && !sameDigest(bodyHash, hashOf("sha256", [message.body]))) {
      return rejected("The body does not match the URL's bodySHA256.");
    }
    const fields = bodyHash || message.body.length === 0 ? "" : sortedFields(message);
    if (fields === undefined)
      return rejected("The body is not a readable form, and the URL has no bodySHA256 to bind it.");

    const settings = message.header("x-twilio-webhooks-signature-settings") ?? "";
    const algorithm = /(^|,)\s*algorithm\s*=\s*HMAC_SHA256\s*(,|$)/i.test(settings) ? "sha256" : "sha1";
    const urls = spellingsOf(message.url);
    const secret = secrets.find((candidate) =>
      urls.some((url) => sameDigest(given, hmacOf(algorithm, candidate, [url, fields], "base64"))),
    );
    return secret ? verified(secret, ["body"]) : noSecretMatches(`the ${HEADER} header`, message.url);
  },
};

/** Name then value, by name and then by value, with equal pairs once. */
function sortedFields(message: Message): string | undefined {
  const form = message.body.length <= MAX_FORM_BYTES ? message.form() : undefined;
  // The files in a multipart form would not be signed.
  if (!form || form.isMultipart) return undefined;
  const valuesByName = new Map<string, Set<string>>();
  for (const [name, value] of form) valuesByName.set(name, (valuesByName.get(name) ?? new Set<string>()).add(value));
  return [...valuesByName]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, values]) => [...values].sort().map((value) => name + value))
    .join("");
}

/** Twilio's products differ in whether they sign the port, and in how they escape the query. */
function spellingsOf(url: string): string[] {
  const [, origin = "", port, rest = ""] = /^(https?:\/\/(?:\[[^\]]*\]|[^:/?]*))(:\d+)?(.*)$/s.exec(url) ?? [];
  if (!URL.canParse(url)) return [url];
  const { pathname, search, searchParams } = new URL(url);
  const escaped = [...searchParams].map((pair) => pair.map(encodeURIComponent).join("=")).join("&");
  const targets = new Set([rest, pathname + search, pathname + (escaped && `?${escaped}`)]);
  const ports = ["", port ?? (origin.startsWith("https") ? ":443" : ":80")];
  return [...targets].flatMap((target) => ports.map((each) => origin + each + target));
}
