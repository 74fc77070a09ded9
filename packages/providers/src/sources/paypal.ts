import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { paypalScheme } from "../schemes/paypal.ts";

export const paypal: Provider = {
  name: "paypal",
  title: "PayPal",
  scheme: paypalScheme,
  secretShape: { pattern: /^[\w-]{1,50}$/, problem: "must be the webhook's id, not a client id or client secret" },
  knownBy: ["paypal-transmission-sig"],
  eventType: body("event_type"),
  eventId: bodyId("id"),
  about: {
    secret:
      "The webhook's id, listed with the app's webhooks. The simulator, which anyone can use, signs `WEBHOOK_ID`.",
    retries: "Up to 25 over 3 days.",
    notes: "A CRC-32 binds the body only weakly: fetch the resource from PayPal before you move money.",
  },
};
