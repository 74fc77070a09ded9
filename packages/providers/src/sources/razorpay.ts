import { body, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const razorpay: Provider = {
  name: "razorpay",
  title: "Razorpay",
  scheme: hmac({ header: "x-razorpay-signature" }),
  knownBy: ["x-razorpay-signature"],
  eventType: body("event"),
  eventId: header("x-razorpay-event-id"),
  about: {
    secret: "The secret you typed into the webhook's settings, not the API key's.",
    sdk: "razorpay",
    vector: true,
  },
};
