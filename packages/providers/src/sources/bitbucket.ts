import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const bitbucket: Provider = {
  name: "bitbucket",
  title: "Bitbucket Cloud",
  scheme: hmac({ header: "x-hub-signature", layout: prefixed("sha256=") }),
  knownBy: ["x-event-key"],
  eventType: header("x-event-key"),
  eventId: header("x-request-uuid"),
  about: { secret: "The secret you typed into the webhook's settings.", vector: true },
};
