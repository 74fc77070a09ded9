import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { FORM, mac, type Recipe, typed } from "./sample.ts";

function braintreeForm(secret: string, xml: string): string {
  const payload = `${Buffer.from(xml).toString("base64")}\n`;
  const digest = mac(createHash("sha1").update(secret).digest(), payload, "hex", "sha1");
  return new URLSearchParams({ bt_signature: `sample|${digest}`, bt_payload: payload }).toString();
}

function multipart(name: string, value: object): string {
  return `--AnyHookBoundary\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${JSON.stringify(value)}\r\n--AnyHookBoundary--\r\n`;
}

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
  {
    source: "braintree",
    body: ({ secret, id, type }) =>
      braintreeForm(secret, `<notification><kind>${type}</kind><subject><check>${id}</check></subject></notification>`),
    headers: () => FORM,
    eventType: "check",
    identity: "none",
    tamper: (body) => body.replace("bt_payload=P", "bt_payload=Q"),
    detectedAs: "generic",
  },
  {
    source: "dropbox-sign",
    body: ({ secret, seconds, id, type }) =>
      multipart("json", {
        event: { event_time: seconds, event_type: type, event_hash: mac(secret, seconds + type) },
        signature_request: { signature_request_id: id },
      }),
    headers: () => ({ "content-type": "multipart/form-data; boundary=AnyHookBoundary" }),
    eventType: "signature_request_signed",
    identity: "none",
    signs: false,
    reply: typed("text/plain", "Hello API Event Received"),
    detectedAs: "generic",
  },
];
