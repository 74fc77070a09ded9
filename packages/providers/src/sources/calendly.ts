import { body, bodyDigest } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";
import { DAY_OF_RETRIES_SECONDS } from "../schemes/scheme.ts";

export const calendly: Provider = {
  name: "calendly",
  title: "Calendly",
  scheme: hmac({
    header: "calendly-webhook-signature",
    layout: pairs({ time: "t", signature: "v1" }),
    signs: "{timestamp}.{body}",
    time: { seconds: DAY_OF_RETRIES_SECONDS },
  }),
  knownBy: ["calendly-webhook-signature"],
  eventType: body("event"),
  eventId: bodyDigest,
  about: {
    secret: "The `signing_key` you created the subscription with, or your OAuth app's webhook signing key.",
    secondHand: true,
    retries: "For 24 hours; then the webhook is disabled.",
  },
};
