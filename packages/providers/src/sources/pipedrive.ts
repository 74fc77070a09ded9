import { body, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { basicAuth } from "../schemes/credential.ts";

export const pipedrive: Provider = {
  name: "pipedrive",
  title: "Pipedrive",
  scheme: basicAuth,
  eventType: dotted(body("meta.action"), body("meta.entity")),
  about: {
    secret: "`username:password`, as you typed them into the webhook's settings.",
    retries: "After 3, 30 and 150 seconds.",
    secondHand: true,
  },
};
