import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const render: Provider = {
  name: "render",
  title: "Render",
  scheme: standardScheme,
  eventType: body("type"),
  eventId: standardId,
  about: { secret: "The endpoint's signing secret (`whsec_…`)." },
};
