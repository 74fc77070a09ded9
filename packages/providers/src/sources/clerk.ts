import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const clerk: Provider = {
  name: "clerk",
  title: "Clerk",
  scheme: standardScheme,
  knownBy: ["svix-signature"],
  detect: (message) => message.at("object") === "event",
  eventType: body("type"),
  eventId: standardId,
  about: {
    secret: "The endpoint's signing secret (`whsec_…`), under Webhooks in the Dashboard.",
    retries: "As Svix, which sends for it.",
    sdk: "@clerk/backend",
  },
};
