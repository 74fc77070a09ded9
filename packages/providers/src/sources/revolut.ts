import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { list } from "../schemes/layouts.ts";

export const revolut: Provider = {
  name: "revolut",
  title: "Revolut",
  scheme: hmac({
    header: "revolut-signature",
    layout: list("v1="),
    signs: "v1.{timestamp}.{body}",
    time: { header: "revolut-request-timestamp", format: "milliseconds", seconds: 300 },
  }),
  knownBy: ["revolut-signature"],
  eventType: body("event"),
  about: { secret: "The webhook's signing secret (`wsk_…`).", vector: true },
};
