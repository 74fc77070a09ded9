import { body, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const jira: Provider = {
  name: "jira",
  title: "Jira Cloud",
  scheme: hmac({ header: "x-hub-signature", layout: prefixed("sha256=") }),
  knownBy: ["x-atlassian-webhook-identifier"],
  eventType: body("webhookEvent"),
  eventId: header("x-atlassian-webhook-identifier"),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    vector: true,
    notes: "For admin webhooks. Those of Connect and OAuth apps are signed in another way.",
  },
};
