import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { endpointIdOption, standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const svix: Provider = {
  name: "svix",
  title: "Svix",
  scheme: standardScheme,
  options: { endpoint_id: endpointIdOption },
  knownBy: ["svix-signature"],
  eventType: body("type"),
  eventId: standardId,
  about: {
    secret: "The endpoint's signing secret (`whsec_…`) or public key (`whpk_…`), in the sender's webhook portal.",
    retries: "By default 7, over about 28 hours.",
    sdk: "svix",
    vector: true,
  },
};
