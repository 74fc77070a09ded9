import { body, bodyId, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hashOf, sameDigest } from "../schemes/digest.ts";
import { inBody } from "../schemes/in-body.ts";
import { textKey } from "../schemes/keys.ts";

export const midtrans: Provider = {
  name: "midtrans",
  title: "Midtrans",
  scheme: inBody({
    description:
      "SHA-512 of `order_id`, `status_code`, `gross_amount` and the key, in hex, in the body's `signature_key`",
    field: "signature_key",
    key: textKey,
    claims: (message) => [
      {
        given: message.string("signature_key"),
        signed: ["order_id", "status_code", "gross_amount"].map((path) => message.scalar(path)).join(""),
      },
    ],
    matches: (given, signed, key) => sameDigest(given, hashOf("sha512", [signed, key])),
  }),
  detect: (message) => !!message.at("signature_key") && !!message.at("order_id"),
  eventType: body("transaction_status"),
  eventId: dotted(bodyId("transaction_id"), body("transaction_status"), body("fraud_status"), bodyId("refund_amount")),
  about: {
    secret: "The server key, under Settings, Access Keys.",
    vector: true,
    notes: "`transaction_status` is not signed: confirm it with the status API.",
  },
};
