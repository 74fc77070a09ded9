import type { Provider } from "../provider.ts";
import { endpointIdOption, standardId, standardScheme } from "../schemes/standard-webhooks.ts";
import { generic } from "./generic.ts";

export const standardWebhooks: Provider = {
  name: "standard-webhooks",
  title: "Standard Webhooks",
  scheme: standardScheme,
  options: { endpoint_id: endpointIdOption },
  detect: (message) => message.has("webhook-signature") && message.has("webhook-id"),
  eventType: generic.eventType,
  eventId: standardId,
  about: {
    secret: "The signing secret (`whsec_…`) or public key (`whpk_…`) that the sender gave you.",
    sdk: "standardwebhooks",
    vector: true,
    notes: "The optional `webhook-challenge` extension is not answered.",
  },
};
