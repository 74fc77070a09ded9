import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { generic } from "./generic.ts";

export const zendesk: Provider = {
  name: "zendesk",
  title: "Zendesk",
  scheme: hmac({
    header: "x-zendesk-webhook-signature",
    encoding: "base64",
    signs: "{timestamp}{body}",
    time: { header: "x-zendesk-webhook-signature-timestamp", format: "iso8601", seconds: null },
  }),
  knownBy: ["x-zendesk-webhook-signature"],
  eventType: generic.eventType,
  about: {
    secret: "The webhook's signing secret.",
    notes: "A test sent before the webhook is created is said to be signed with another secret, and is then rejected.",
  },
};
