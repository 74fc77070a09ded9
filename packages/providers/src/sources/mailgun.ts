import { body } from "../fields.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { anyOf } from "../schemes/any-of.ts";
import { hmacOf, sameDigest } from "../schemes/digest.ts";
import { inBody, SIGNED_FIELDS } from "../schemes/in-body.ts";
import { textKey } from "../schemes/keys.ts";
import type { Scheme } from "../schemes/scheme.ts";

export const mailgun: Provider = {
  name: "mailgun",
  title: "Mailgun",
  scheme: anyOf(signedIn("signature"), signedIn("parent-signature")),
  detect: (message) => !!message.at("signature.token") && !!message.at("event-data"),
  eventType: body("event-data.event"),
  // The event is not signed, so a signature is good for one event only; otherwise it could carry any other.
  eventId: { description: "the signature's `timestamp` and `token`", parts: [SIGNED_FIELDS], read: signedText },
  about: {
    secret: "The HTTP webhook signing key, of the account or of its parent.",
    secondHand: true,
    retries: "For 8 hours, except delivery notifications.",
    notes: "The event itself is not signed; leave `dedupe` on so that a signature cannot be used twice.",
  },
};

function signedIn(name: string): Scheme {
  return inBody({
    description: `HMAC-SHA256 of \`{timestamp}{token}\`, in hex, in the body's \`signature.${name}\``,
    field: "signature",
    key: textKey,
    claims: (message) => [{ given: signatureField(message, name), signed: signedText(message) }],
    matches: (given, signed, key) => signed !== "" && sameDigest(given, hmacOf("sha256", key, [signed], "hex")),
  });
}

function signedText(message: Message): string {
  return `${signatureField(message, "timestamp") ?? ""}${signatureField(message, "token") ?? ""}`;
}

/** Events are JSON; routes post a form with the same fields. */
function signatureField(message: Message, name: string): string | undefined {
  return message.scalar(`signature.${name}`) ?? message.form()?.get(name);
}
