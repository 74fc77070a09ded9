import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { standardId, standardScheme } from "../schemes/standard-webhooks.ts";

export const resend: Provider = {
  name: "resend",
  title: "Resend",
  scheme: standardScheme,
  knownBy: ["svix-signature"],
  detect: (message) => message.at("data.email_id") !== undefined,
  eventType: body("type"),
  eventId: standardId,
  about: { secret: "The signing secret (`whsec_…`) on the webhook's page.", sdk: "resend" },
};
