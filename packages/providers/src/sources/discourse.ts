import { firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const discourse: Provider = {
  name: "discourse",
  title: "Discourse",
  scheme: hmac({ header: "x-discourse-event-signature", layout: prefixed("sha256=") }),
  knownBy: ["x-discourse-event-signature"],
  eventType: firstOf(header("x-discourse-event"), header("x-discourse-event-type")),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    notes: "`X-Discourse-Event-Id` is new on each retry, so it cannot find duplicates.",
  },
};
