import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const incidentIo: Provider = {
  name: "incident-io",
  title: "incident.io",
  scheme: standardScheme,
  eventType: body("event_type"),
  eventId: standardId,
  about: { secret: "The endpoint's signing secret (`whsec_…`).", retries: "For 24 hours." },
};
