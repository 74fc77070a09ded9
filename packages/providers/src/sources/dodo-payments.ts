import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const dodoPayments: Provider = {
  name: "dodo-payments",
  title: "Dodo Payments",
  scheme: standardScheme,
  eventType: body("type"),
  eventId: standardId,
  about: { secret: "The endpoint's signing secret (`whsec_…`).", sdk: "dodopayments" },
};
