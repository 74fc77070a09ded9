import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const replicate: Provider = {
  name: "replicate",
  title: "Replicate",
  scheme: standardScheme,
  knownBy: ["webhook-signature"],
  detect: (message) => !!message.string("urls.get")?.startsWith("https://api.replicate.com/"),
  eventType: body("status"),
  eventId: standardId,
  about: { secret: "The key (`whsec_…`) from `GET /v1/webhooks/default/secret`.", sdk: "replicate" },
};
