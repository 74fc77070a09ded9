import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { list } from "../schemes/layouts.ts";

export const orb: Provider = {
  name: "orb",
  title: "Orb",
  scheme: hmac({
    header: "x-orb-signature",
    layout: list("v1=", " "),
    signs: "v1:{timestamp}:{body}",
    time: { header: "x-orb-timestamp", format: "iso8601", seconds: null },
  }),
  knownBy: ["x-orb-signature"],
  eventType: body("type"),
  eventId: bodyId("id"),
  about: { secret: "The webhook's signing secret.", sdk: "orb-billing", vector: true },
};
