import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const ashby: Provider = {
  name: "ashby",
  title: "Ashby",
  scheme: hmac({ header: "ashby-signature", layout: prefixed("sha256=") }),
  knownBy: ["ashby-signature"],
  eventType: body("action"),
  about: { secret: "The secret token you typed into the webhook's settings." },
};
