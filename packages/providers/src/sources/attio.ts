import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const attio: Provider = {
  name: "attio",
  title: "Attio",
  scheme: hmac({ header: "attio-signature" }),
  knownBy: ["attio-signature"],
  batch: "events",
  eventType: body("event_type"),
  about: { secret: "The webhook's secret, in the integration's settings.", secondHand: true },
};
