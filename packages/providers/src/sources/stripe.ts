import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const stripe: Provider = {
  name: "stripe",
  title: "Stripe",
  scheme: hmac({
    header: "stripe-signature",
    layout: pairs({ time: "t", signature: "v1", repeats: true }),
    signs: "{timestamp}.{body}",
    time: { seconds: 300, pastOnly: true },
  }),
  secretShape: { pattern: /^whsec_\S+$/, problem: "must be the endpoint's signing secret, which starts with whsec_" },
  knownBy: ["stripe-signature"],
  eventType: body("type"),
  eventId: bodyId("id"),
  about: {
    secret: "The endpoint's signing secret (`whsec_…`), on its page under Webhooks in the Dashboard.",
    retries: "For 3 days; 3 tries in a sandbox.",
    sdk: "stripe",
  },
};
