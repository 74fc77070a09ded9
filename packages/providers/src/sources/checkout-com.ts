import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const checkoutCom: Provider = {
  name: "checkout-com",
  title: "Checkout.com",
  scheme: hmac({ header: "cko-signature" }),
  knownBy: ["cko-signature"],
  eventType: body("type"),
  eventId: bodyId("id"),
  about: { secret: "The webhook's signature key." },
};
