import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const klaviyo: Provider = {
  name: "klaviyo",
  title: "Klaviyo",
  scheme: hmac({
    header: "klaviyo-signature",
    signs: "{body}{timestamp}",
    time: { header: "klaviyo-timestamp", format: "http-date", seconds: null },
  }),
  knownBy: ["klaviyo-signature"],
  about: {
    secret: "The `secret_key` you created the webhook with.",
    secondHand: true,
    notes: "For system webhooks, not a flow's webhook action.",
  },
};
