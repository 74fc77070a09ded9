import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const persona: Provider = {
  name: "persona",
  title: "Persona",
  scheme: hmac({
    header: "persona-signature",
    layout: pairs({ time: "t", signature: "v1" }),
    signs: "{timestamp}.{body}",
    time: { seconds: null },
  }),
  knownBy: ["persona-signature"],
  eventType: body("data.attributes.name"),
  about: { secret: "The webhook's secret (`wbhsec_…`).", deadlineSeconds: 5 },
};
