import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const knock: Provider = {
  name: "knock",
  title: "Knock",
  scheme: hmac({
    header: "x-knock-signature",
    layout: pairs({ time: "t", signature: "s" }),
    encoding: "base64",
    signs: "{timestamp}.{body}",
    time: { format: "milliseconds", seconds: null },
  }),
  knownBy: ["x-knock-signature"],
  eventType: body("type"),
  about: { secret: "The secret key on the webhook's page.", retries: "8 tries in all." },
};
