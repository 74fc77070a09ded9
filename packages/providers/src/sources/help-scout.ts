import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const helpScout: Provider = {
  name: "help-scout",
  title: "Help Scout",
  scheme: hmac({ header: "x-helpscout-signature", algorithm: "sha1", encoding: "base64" }),
  knownBy: ["x-helpscout-signature"],
  eventType: header("x-helpscout-event"),
  about: { secret: "The secret key in the webhook's settings.", vector: true },
};
