import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { mac, type Recipe, typed } from "./sample.ts";

/** Senders that put a digest of a few fields in the body. */
export const inBodyRecipes: Recipe[] = [
  {
    source: "mailgun",
    body: ({ id, seconds, secret, type }) => ({
      signature: { timestamp: seconds, token: id, signature: mac(secret, seconds + id) },
      "event-data": { id, event: type },
    }),
    headers: () => ({}),
    eventType: "delivered",
    identity: "signed",
  },
  {
    source: "adyen",
    body({ id, secret, type }) {
      const hmacSignature = mac(Buffer.from(secret, "hex"), `${id}::Shop:order-1:250:EUR:${type}:true`, "base64");
      const item = {
        pspReference: id,
        merchantAccountCode: "Shop",
        merchantReference: "order-1",
        amount: { value: 250, currency: "EUR" },
        eventCode: type,
        success: "true",
        additionalData: { hmacSignature },
      };
      return { live: "false", notificationItems: [{ NotificationRequestItem: item }] };
    },
    headers: () => ({}),
    eventType: "CAPTURE",
    identity: "unsigned",
    reply: typed("text/plain", "[accepted]"),
  },
  {
    source: "midtrans",
    body: ({ id, secret, type }) => ({
      order_id: id,
      transaction_id: id,
      transaction_status: type,
      status_code: "200",
      gross_amount: "2500.00",
      signature_key: createHash("sha512").update(`${id}2002500.00${secret}`).digest("hex"),
    }),
    headers: () => ({}),
    eventType: "settlement",
    identity: "unsigned",
  },
];
