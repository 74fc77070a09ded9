import { body, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { token } from "../schemes/credential.ts";

export const huggingFace: Provider = {
  name: "hugging-face",
  title: "Hugging Face",
  scheme: token("x-webhook-secret"),
  knownBy: ["x-webhook-secret"],
  detect: (message) => !!message.at("event.scope") && !!message.at("repo"),
  eventType: dotted(body("event.scope"), body("event.action")),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    notes: "A secret in the URL's query is not read.",
  },
};
