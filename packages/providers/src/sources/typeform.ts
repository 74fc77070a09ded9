import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const typeform: Provider = {
  name: "typeform",
  title: "Typeform",
  scheme: hmac({ header: "typeform-signature", layout: prefixed("sha256="), encoding: "base64" }),
  knownBy: ["typeform-signature"],
  eventType: body("event_type"),
  eventId: bodyId("event_id"),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    secondHand: true,
    deadlineSeconds: 30,
    retries: "After a 503 or 429, every 2 to 3 minutes for 10 hours.",
  },
};
