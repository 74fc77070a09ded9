import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { hmacOf, sameDigest } from "../schemes/digest.ts";
import { inBody } from "../schemes/in-body.ts";
import { entriesOf } from "../schemes/layouts.ts";

export const braintree: Provider = {
  name: "braintree",
  title: "Braintree",
  scheme: inBody({
    description: "HMAC-SHA1 of the form's `bt_payload`, keyed with the SHA-1 of the secret, in hex, in `bt_signature`",
    field: "bt_signature",
    key: { expected: "text", decode: (secret) => createHash("sha1").update(secret).digest() },
    claims: (message) => [
      { given: formOf(message)?.get("bt_signature"), signed: formOf(message)?.get("bt_payload") ?? "" },
    ],
    matches(given, signed, key) {
      const digests = entriesOf(given, "&").map((pair) => pair.slice(pair.indexOf("|") + 1));
      const expected = [signed, `${signed}\n`].map((text) => hmacOf("sha1", key, [text], "hex"));
      return digests.some((digest) => expected.some((each) => sameDigest(digest, each)));
    },
  }),
  eventType: {
    description: "`kind`, in the XML of `bt_payload`",
    parts: ["body"],
    read: (message) =>
      /<kind>([^<]{1,200})<\/kind>/.exec(
        Buffer.from(formOf(message)?.get("bt_payload") ?? "", "base64").toString(),
      )?.[1],
  },
  about: { secret: "The private key of an API key pair.", sdk: "braintree" },
};

/** Only with its two fields, since nothing would sign a third. */
function formOf(message: Message) {
  const form = message.form();
  return form?.size === 2 && !form.isMultipart ? form : undefined;
}
