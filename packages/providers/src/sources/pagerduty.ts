import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { list } from "../schemes/layouts.ts";

export const pagerduty: Provider = {
  name: "pagerduty",
  title: "PagerDuty",
  scheme: hmac({ header: "x-pagerduty-signature", layout: list("v1=") }),
  knownBy: ["x-pagerduty-signature"],
  eventType: body("event.event_type"),
  about: { secret: "The secret shown when the V3 subscription is created.", vector: true },
};
