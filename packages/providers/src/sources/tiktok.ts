import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const tiktok: Provider = {
  name: "tiktok",
  title: "TikTok for Developers",
  scheme: hmac({
    header: "tiktok-signature",
    layout: pairs({ time: "t", signature: "s" }),
    signs: "{timestamp}.{body}",
    time: { seconds: null },
  }),
  knownBy: ["tiktok-signature"],
  eventType: body("event"),
  about: { secret: "The app's client secret.", notes: "TikTok Shop signs in another way." },
};
