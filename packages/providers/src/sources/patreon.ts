import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const patreon: Provider = {
  name: "patreon",
  title: "Patreon",
  scheme: hmac({ header: "x-patreon-signature", algorithm: "md5" }),
  knownBy: ["x-patreon-signature"],
  eventType: header("x-patreon-event"),
  about: { secret: "The webhook's secret." },
};
