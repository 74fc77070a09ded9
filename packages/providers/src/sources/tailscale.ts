import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const tailscale: Provider = {
  name: "tailscale",
  title: "Tailscale",
  scheme: hmac({
    header: "tailscale-webhook-signature",
    layout: pairs({ time: "t", signature: "v1", repeats: true }),
    signs: "{timestamp}.{body}",
    time: { seconds: null },
  }),
  knownBy: ["tailscale-webhook-signature"],
  batch: "",
  eventType: body("type"),
  about: { secret: "The secret shown when the endpoint is added." },
};
