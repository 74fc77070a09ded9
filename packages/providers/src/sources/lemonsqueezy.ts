import { body, firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const lemonsqueezy: Provider = {
  name: "lemonsqueezy",
  title: "Lemon Squeezy",
  scheme: hmac({ header: "x-signature" }),
  knownBy: ["x-signature"],
  detect: (message) => message.has("x-event-name"),
  eventType: firstOf(body("meta.event_name"), header("x-event-name")),
  about: {
    secret: "The signing secret you typed in under Settings, Webhooks.",
    secondHand: true,
    retries: "3, after about 5, 25 and 125 seconds.",
  },
};
