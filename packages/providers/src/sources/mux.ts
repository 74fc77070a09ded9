import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const mux: Provider = {
  name: "mux",
  title: "Mux",
  scheme: hmac({
    header: "mux-signature",
    layout: pairs({ time: "t", signature: "v1" }),
    signs: "{timestamp}.{body}",
    time: { seconds: null },
  }),
  knownBy: ["mux-signature"],
  eventType: body("type"),
  about: { secret: "The webhook's signing secret.", sdk: "@mux/mux-node" },
};
