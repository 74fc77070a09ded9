import { bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const heroku: Provider = {
  name: "heroku",
  title: "Heroku",
  scheme: hmac({ header: "heroku-webhook-hmac-sha256", encoding: "base64" }),
  knownBy: ["heroku-webhook-hmac-sha256"],
  eventId: bodyId("id"),
  about: { secret: "The secret you gave, or were given, when you added the webhook.", secondHand: true },
};
