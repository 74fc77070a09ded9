import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const replicate: Provider = {
  name: "replicate",
  title: "Replicate",
  scheme: standardScheme,
  detect: (message) =>
    message.has("webhook-signature") && !!message.string("urls.get")?.startsWith("https://api.replicate.com/"),
  eventType: body("status"),
  eventId: standardId,
  about: { secret: "The key (`whsec_…`) from `GET /v1/webhooks/default/secret`.", sdk: "replicate" },
};
