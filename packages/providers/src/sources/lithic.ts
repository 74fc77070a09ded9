import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const lithic: Provider = {
  name: "lithic",
  title: "Lithic",
  scheme: standardScheme,
  eventType: body("event_type"),
  eventId: standardId,
  about: {
    secret: "The endpoint's signing secret (`whsec_…`).",
    sdk: "lithic",
    notes: "Auth Stream Access needs your own reply, and does not fit a relay.",
  },
};
