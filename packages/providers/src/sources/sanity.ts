import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";
import { generic } from "./generic.ts";

export const sanity: Provider = {
  name: "sanity",
  title: "Sanity",
  scheme: hmac({
    header: "sanity-webhook-signature",
    layout: pairs({ time: "t", signature: "v1" }),
    encoding: "base64url",
    signs: "{timestamp}.{body}",
    time: { format: "milliseconds", seconds: null },
  }),
  knownBy: ["sanity-webhook-signature"],
  eventType: generic.eventType,
  about: {
    secret: "The secret you typed into the webhook's settings.",
    sdk: "@sanity/webhook",
    vector: true,
    notes: "You shape the body. Give it a `type` to filter by.",
  },
};
