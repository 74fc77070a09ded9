import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const pusher: Provider = {
  name: "pusher",
  title: "Pusher Channels",
  scheme: hmac({ header: "x-pusher-signature" }),
  knownBy: ["x-pusher-signature"],
  batch: "events",
  eventType: body("name"),
  about: { secret: "The app's secret.", sdk: "pusher", vector: true },
};
