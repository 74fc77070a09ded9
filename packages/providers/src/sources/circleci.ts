import { bodyId, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { list } from "../schemes/layouts.ts";

export const circleci: Provider = {
  name: "circleci",
  title: "CircleCI",
  scheme: hmac({ header: "circleci-signature", layout: list("v1=") }),
  knownBy: ["circleci-signature"],
  eventType: header("circleci-event-type"),
  eventId: bodyId("id"),
  about: { secret: "The secret you typed into the webhook's settings.", vector: true },
};
