import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { generic } from "./generic.ts";

export const alchemy: Provider = {
  name: "alchemy",
  title: "Alchemy",
  scheme: hmac({ header: "x-alchemy-signature" }),
  knownBy: ["x-alchemy-signature"],
  eventType: generic.eventType,
  about: { secret: "The webhook's signing key, not the auth token.", secondHand: true },
};
