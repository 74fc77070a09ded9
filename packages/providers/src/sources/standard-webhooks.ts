import type { Provider } from "../provider.ts";
import { anyStandardScheme, endpointIdOption, standardId } from "../schemes/standard-webhooks.ts";
import { generic } from "./generic.ts";

export const standardWebhooks: Provider = {
  name: "standard-webhooks",
  title: "Standard Webhooks",
  scheme: anyStandardScheme,
  options: { endpoint_id: endpointIdOption },
  knownBy: ["webhook-signature"],
  detect: (message) => message.has("webhook-id"),
  eventType: generic.eventType,
  eventId: standardId,
  about: {
    secret:
      "The signing secret (`whsec_…`, `v1,whsec_…`, base64 or plain text) or public key (`whpk_…`), as the sender shows it.",
    sdk: "standardwebhooks",
    vector: true,
    notes: "The optional `webhook-challenge` extension is not answered.",
  },
};
