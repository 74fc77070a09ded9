import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const launchdarkly: Provider = {
  name: "launchdarkly",
  title: "LaunchDarkly",
  scheme: hmac({ header: "x-ld-signature" }),
  knownBy: ["x-ld-signature"],
  about: { secret: "The webhook's signing secret." },
};
