import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const square: Provider = {
  name: "square",
  title: "Square",
  scheme: hmac({ header: "x-square-hmacsha256-signature", encoding: "base64", signs: "{url}{body}" }),
  knownBy: ["x-square-hmacsha256-signature"],
  eventType: body("type"),
  eventId: bodyId("event_id"),
  about: {
    secret: "The subscription's signature key, in the Developer Console.",
    retries: "For 24 hours.",
    sdk: "square",
    vector: true,
  },
};
