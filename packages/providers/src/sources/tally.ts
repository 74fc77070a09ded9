import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const tally: Provider = {
  name: "tally",
  title: "Tally",
  scheme: hmac({ header: "tally-signature", encoding: "base64" }),
  knownBy: ["tally-signature"],
  eventType: body("eventType"),
  about: { secret: "The webhook's signing secret.", secondHand: true },
};
