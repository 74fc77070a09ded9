import { body, dotted, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const modernTreasury: Provider = {
  name: "modern-treasury",
  title: "Modern Treasury",
  scheme: hmac({ header: "x-signature" }),
  knownBy: ["x-signature"],
  detect: (message) => message.has("x-topic") && message.has("x-webhook-id"),
  eventType: dotted(header("x-topic"), body("event")),
  eventId: header("x-webhook-id"),
  about: { secret: "The endpoint's webhook key.", sdk: "modern-treasury", vector: true },
};
