import { dotted, firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { anyOf } from "../schemes/any-of.ts";
import { hmac } from "../schemes/hmac.ts";

export const shopify: Provider = {
  name: "shopify",
  title: "Shopify",
  scheme: anyOf(
    hmac({ header: "x-shopify-hmac-sha256", encoding: "base64" }),
    hmac({ header: "shopify-hmac-sha256", encoding: "base64" }),
  ),
  knownBy: ["x-shopify-hmac-sha256", "shopify-hmac-sha256"],
  eventType: firstOf(header("x-shopify-topic"), header("shopify-topic")),
  // One merchant action gives its event id to several topics, so that id is never used alone.
  eventId: firstOf(
    header("x-shopify-webhook-id"),
    header("shopify-webhook-id"),
    dotted(header("x-shopify-event-id"), header("x-shopify-topic")),
  ),
  about: {
    secret: "The app's client secret; for a webhook made in a store's notification settings, the key shown there.",
    deadlineSeconds: 5,
    retries: "8 over 4 hours; lasting failure removes the subscription.",
    sdk: "@shopify/shopify-api",
  },
};
