import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const clickup: Provider = {
  name: "clickup",
  title: "ClickUp",
  scheme: hmac({ header: "x-signature" }),
  knownBy: ["x-signature"],
  detect: (message) => !!message.string("webhook_id") && !!message.string("event"),
  eventType: body("event"),
  about: { secret: "The `secret` given when the webhook is created." },
};
