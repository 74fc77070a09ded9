import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const openai: Provider = {
  name: "openai",
  title: "OpenAI",
  scheme: standardScheme,
  knownBy: ["webhook-signature"],
  detect: (message) => /^OpenAI\b/.test(message.header("user-agent") ?? ""),
  eventType: body("type"),
  eventId: standardId,
  about: {
    secret: "The signing secret (`whsec_…`), shown once when the endpoint is created.",
    retries: "For 72 hours.",
    sdk: "openai",
  },
};
