import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { basicAuth } from "../schemes/credential.ts";

export const chargebee: Provider = {
  name: "chargebee",
  title: "Chargebee",
  scheme: basicAuth,
  eventType: body("event_type"),
  about: {
    secret: "`username:password`, as you typed them into the webhook's settings.",
    retries: "Up to 7, over about 3 days.",
    secondHand: true,
  },
};
