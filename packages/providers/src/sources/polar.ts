import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { anyStandardScheme, standardId } from "../schemes/standard-webhooks.ts";

export const polar: Provider = {
  name: "polar",
  title: "Polar",
  scheme: anyStandardScheme,
  eventType: body("type"),
  eventId: standardId,
  about: { secret: "The webhook's secret, as it is shown.", sdk: "@polar-sh/sdk" },
};
