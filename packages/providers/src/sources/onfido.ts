import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const onfido: Provider = {
  name: "onfido",
  title: "Onfido",
  scheme: hmac({ header: "x-sha2-signature" }),
  knownBy: ["x-sha2-signature"],
  detect: (message) => !!message.at("payload.resource_type"),
  eventType: body("payload.action"),
  about: {
    secret: "The webhook's token.",
    sdk: "@onfido/api",
    vector: true,
    notes: "The header's name is known only second-hand.",
  },
};
