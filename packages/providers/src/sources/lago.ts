import { body, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const lago: Provider = {
  name: "lago",
  title: "Lago",
  scheme: hmac({ header: "x-lago-signature", encoding: "base64" }),
  knownBy: ["x-lago-signature"],
  eventType: body("webhook_type"),
  eventId: header("x-lago-unique-key"),
  // The public key of its other mode, in PEM or in base64 of that, would let anyone sign.
  secretShape: { pattern: /^(?!-----BEGIN|LS0tLS1CRUdJT|whpk_)/, problem: "must be the HMAC key, not a public key" },
  about: {
    secret: "The organization's HMAC key.",
    notes:
      "Set the endpoint's signature to HMAC; its JWT is not checked. For its Standard Webhooks mode, use that source.",
  },
};
