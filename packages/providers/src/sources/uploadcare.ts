import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const uploadcare: Provider = {
  name: "uploadcare",
  title: "Uploadcare",
  scheme: hmac({ header: "x-uc-signature", layout: prefixed("v1=") }),
  knownBy: ["x-uc-signature"],
  eventType: body("hook.event"),
  about: { secret: "The webhook's signing secret." },
};
