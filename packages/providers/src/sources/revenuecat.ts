import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { anyOf } from "../schemes/any-of.ts";
import { token } from "../schemes/credential.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const revenuecat: Provider = {
  name: "revenuecat",
  title: "RevenueCat",
  scheme: anyOf(
    hmac({
      header: "x-revenuecat-webhook-signature",
      layout: pairs({ time: "t", signature: "v1" }),
      signs: "{timestamp}.{body}",
      time: { seconds: null },
    }),
    token("authorization"),
  ),
  knownBy: ["x-revenuecat-webhook-signature"],
  eventType: body("event.type"),
  eventId: bodyId("event.id"),
  about: {
    secret: "The signing secret, or the whole value that you gave for the `Authorization` header.",
    secondHand: true,
  },
};
