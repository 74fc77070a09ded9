import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const duffel: Provider = {
  name: "duffel",
  title: "Duffel",
  scheme: hmac({
    header: "x-duffel-signature",
    layout: pairs({ time: "t", signature: "v1" }),
    signs: "{timestamp}.{body}",
    time: { seconds: null },
  }),
  knownBy: ["x-duffel-signature"],
  eventType: body("type"),
  about: {
    secret: "The secret given when the webhook is created.",
    vector: true,
    notes: "The header's name is known only second-hand.",
  },
};
