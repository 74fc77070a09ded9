import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const klarna: Provider = {
  name: "klarna",
  title: "Klarna",
  scheme: hmac({ header: "klarna-signature" }),
  knownBy: ["klarna-signature"],
  eventType: body("metadata.event_type"),
  eventId: bodyId("metadata.event_id"),
  about: {
    secret: "The signing key that the webhook was created with.",
    secondHand: true,
    notes: "That the signature is in hex, and the key is text, is known only second-hand.",
  },
};
