import { body, bodyDigest, firstOf } from "../fields.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { typedReply } from "../replies.ts";
import { anyOf } from "../schemes/any-of.ts";
import { hmacOf, sameDigest } from "../schemes/digest.ts";
import { hmac } from "../schemes/hmac.ts";
import { inBody } from "../schemes/in-body.ts";
import { hexKey } from "../schemes/keys.ts";

const ITEMS = "notificationItems";
/** Adyen sends one item, or up to six over SOAP. Each is read before any is known to be genuine. */
const MAX_ITEMS = 100;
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
      claims(message) {
        const isPlausible = (message.json(ITEMS)?.length ?? 0) <= MAX_ITEMS;
        return (isPlausible && message.items(ITEMS)?.map(claimOf)) || [];
      },
      matches: (given, signed, key) => sameDigest(given, hmacOf("sha256", key, [signed], "base64")),
    }),
    hmac({ header: "hmacsignature", encoding: "base64", key: hexKey }),
  ),
  detect: (message) => message.has("hmacsignature") || !!message.at("notificationItems.0.NotificationRequestItem"),
  batch: ITEMS,
  eventType: firstOf(body("NotificationRequestItem.eventCode"), body("type")),
  // Not the signed fields alone: two notices about one dispute can agree on all of them.
  eventId: {
    ...bodyDigest,
    description: "the whole item",
    read: (item) => (item.at("NotificationRequestItem") ? bodyDigest.read(item) : undefined),
  },
  reply: { description: "200 with `[accepted]`.", to: () => typedReply("text/plain", "[accepted]") },
  about: {
    secret: "The HMAC key generated in the webhook's settings, in hex.",
    deadlineSeconds: 10,
    retries: "For 30 days, oldest first.",
    sdk: "@adyen/api-library",
    vector: true,
    notes:
      "A payment webhook signs only its references, amount, event code and success. Two that agree on those can be different events, so only an exact copy is a duplicate.",
  },
};

function claimOf(item: Message) {
  const read = (path: string) => item.scalar(`NotificationRequestItem.${path}`);
  return { given: read("additionalData.hmacSignature"), signed: SIGNED.map(read).join(":") };
}
