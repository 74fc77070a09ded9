import { body, dotted, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const github: Provider = {
  name: "github",
  title: "GitHub",
  scheme: hmac({ header: "x-hub-signature-256", layout: prefixed("sha256=") }),
  detect: (message) => message.has("x-github-event"),
  eventType: dotted(header("x-github-event"), body("action")),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    deadlineSeconds: 10,
    retries: "None.",
    sdk: "@octokit/webhooks-methods",
    vector: true,
    notes: "Nothing counts as a duplicate: GitHub repeats a delivery only when a person asks it to.",
  },
};
