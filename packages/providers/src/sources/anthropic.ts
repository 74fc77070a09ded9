import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardScheme } from "../schemes/standard-webhooks.ts";

export const anthropic: Provider = {
  name: "anthropic",
  title: "Anthropic",
  scheme: standardScheme,
  eventType: body("data.type"),
  eventId: bodyId("id"),
  about: { secret: "The endpoint's signing secret (`whsec_…`).", sdk: "@anthropic-ai/sdk" },
};
