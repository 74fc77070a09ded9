import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const statsig: Provider = {
  name: "statsig",
  title: "Statsig",
  scheme: hmac({
    header: "x-statsig-signature",
    layout: prefixed("v0="),
    signs: "v0:{timestamp}:{body}",
    time: { header: "x-statsig-request-timestamp", format: "seconds or milliseconds", seconds: null },
  }),
  knownBy: ["x-statsig-signature"],
  about: { secret: "The webhook's signing secret.", secondHand: true },
};
