import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { list } from "../schemes/layouts.ts";

export const mollie: Provider = {
  name: "mollie",
  title: "Mollie",
  scheme: hmac({ header: "x-mollie-signature", layout: list("sha256=") }),
  knownBy: ["x-mollie-signature"],
  eventType: body("type"),
  about: {
    secret: "The webhook's signing secret.",
    notes: "Classic webhooks, which post only an `id`, are not signed. Give those an app with no secret.",
  },
};
