import { batchId, body, firstOf } from "../fields.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { typedReply } from "../replies.ts";
import { anyOf } from "../schemes/any-of.ts";
import { hmacOf, sameDigest } from "../schemes/digest.ts";
import { hmac } from "../schemes/hmac.ts";
import { inBody, SIGNED_FIELDS } from "../schemes/in-body.ts";
import { hexKey } from "../schemes/keys.ts";

const SIGNED = [
  "pspReference",
  "originalReference",
  "merchantAccountCode",
  "merchantReference",
  "amount.value",
  "amount.currency",
  "eventCode",
  "success",
];

export const adyen: Provider = {
  name: "adyen",
  title: "Adyen",
  scheme: anyOf(
    inBody({
      description: "HMAC-SHA256 of eight fields of each item, in base64, in its `additionalData.hmacSignature`",
      field: "additionalData.hmacSignature",
      key: hexKey,
      claims: itemsOf,
      matches: (given, signed, key) => sameDigest(given, hmacOf("sha256", key, [signed], "base64")),
    }),
    hmac({ header: "hmacsignature", encoding: "base64", key: hexKey }),
  ),
  detect: (message) => message.has("hmacsignature") || !!message.at("notificationItems.0.NotificationRequestItem"),
  eventType: firstOf(body("notificationItems.0.NotificationRequestItem.eventCode"), body("type")),
  eventId: {
    description: "the signed fields of every item together",
    parts: [SIGNED_FIELDS],
    read: (message) => batchId(itemsOf(message).map(({ signed }) => signed)),
  },
  reply: { description: "200 with `[accepted]`.", to: () => typedReply("text/plain", "[accepted]") },
  about: {
    secret: "The HMAC key generated in the webhook's settings, in hex.",
    deadlineSeconds: 10,
    retries: "For 30 days, oldest first.",
    sdk: "@adyen/api-library",
    vector: true,
    notes:
      "A payment webhook signs only its references, amount, event code and success. Of copies that agree on those, the first is delivered.",
  },
};

function itemsOf(message: Message) {
  return message.itemPaths("notificationItems").map((item) => {
    const read = (path: string) => message.scalar(`${item}.NotificationRequestItem.${path}`);
    return { given: read("additionalData.hmacSignature"), signed: SIGNED.map(read).join(":") };
  });
}
