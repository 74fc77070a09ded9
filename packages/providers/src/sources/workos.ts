import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const workos: Provider = {
  name: "workos",
  title: "WorkOS",
  scheme: hmac({
    header: "workos-signature",
    layout: pairs({ time: "t", signature: "v1", separator: ", " }),
    signs: "{timestamp}.{body}",
    time: { format: "milliseconds", seconds: null },
  }),
  knownBy: ["workos-signature"],
  eventType: body("event"),
  about: {
    secret: "The endpoint's webhook secret.",
    sdk: "@workos-inc/node",
    notes: "The header's name is known only second-hand.",
  },
};
