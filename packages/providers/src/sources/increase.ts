import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { anyStandardScheme, standardId } from "../schemes/standard-webhooks.ts";

export const increase: Provider = {
  name: "increase",
  title: "Increase",
  scheme: anyStandardScheme,
  eventType: body("category"),
  eventId: standardId,
  about: { secret: "The webhook's secret, as it is shown." },
};
