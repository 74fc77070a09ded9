// What an attempt keeps of its script's work, for the event's page.
import { Buffer } from "node:buffer";
import { secretMasker } from "../masked-url.ts";
import type { Payload, SentRequest } from "../sealing/records.ts";
import { KIB } from "../units.ts";

/** How much is kept of the body that was sent, and of its headers. */
const KEPT_BODY_BYTES = 4 * KIB;
const KEPT_HEADER_CHARS = 4 * KIB;
const KEPT_TARGET_CHARS = KIB;
/** Anything shorter is no secret, and masking it would spoil ordinary words. */
const MIN_SECRET_CHARS = 8;

/** Masks a script's variables, which unlike a password may be ordinary words. */
export const maskerOf = (values: string[]) => secretMasker(values, MIN_SECRET_CHARS);

/** The start of a request. `body` is its text, unpacked if it is compressed. */
export function startOf(
  { method, path, query, headers }: Payload,
  body: Buffer,
  mask: (text: string) => string,
): SentRequest {
  let chars = 0;
  const fitting = headers.filter(([name, value]) => {
    chars += name.length + value.length;
    return chars <= KEPT_HEADER_CHARS;
  });
  // More is masked than is kept, so that the cut does not leave the start of a secret.
  const start = Buffer.from(mask(body.toString("utf8", 0, 2 * KEPT_BODY_BYTES)));
  return {
    method,
    path: mask(path).slice(0, KEPT_TARGET_CHARS),
    query: mask(query ?? "").slice(0, KEPT_TARGET_CHARS),
    headers: Object.fromEntries(fitting.map(([name, value]) => [name, mask(value)])),
    body: new TextDecoder().decode(start.subarray(0, KEPT_BODY_BYTES), { stream: true }),
    bodyBytes: body.length,
    truncated: start.length > KEPT_BODY_BYTES || body.length > 2 * KEPT_BODY_BYTES,
  };
}
