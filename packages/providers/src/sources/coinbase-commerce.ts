import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const coinbaseCommerce: Provider = {
  name: "coinbase-commerce",
  title: "Coinbase Commerce",
  scheme: hmac({ header: "x-cc-webhook-signature" }),
  knownBy: ["x-cc-webhook-signature"],
  eventType: body("event.type"),
  about: { secret: "The shared secret of the webhook subscription.", sdk: "coinbase-commerce-node", vector: true },
};
