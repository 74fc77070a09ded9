import { body, bodyId, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const gocardless: Provider = {
  name: "gocardless",
  title: "GoCardless",
  scheme: hmac({ header: "webhook-signature" }),
  knownBy: ["webhook-signature"],
  detect: (message) => !!message.at("events.0.resource_type"),
  batch: "events",
  eventType: dotted(body("resource_type"), body("action")),
  eventId: bodyId("id"),
  about: { secret: "The webhook endpoint's secret.", sdk: "gocardless-nodejs", vector: true },
};
