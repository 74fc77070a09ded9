import { bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const bunnyStream: Provider = {
  name: "bunny-stream",
  title: "Bunny Stream",
  scheme: hmac({ header: "x-bunnystream-signature" }),
  knownBy: ["x-bunnystream-signature"],
  eventType: bodyId("Status"),
  about: { secret: "The video library's read-only API key.", secondHand: true },
};
