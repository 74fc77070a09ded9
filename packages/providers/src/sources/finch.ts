import { body, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { base64Key } from "../schemes/keys.ts";
import { list } from "../schemes/layouts.ts";

export const finch: Provider = {
  name: "finch",
  title: "Finch",
  scheme: hmac({
    header: "finch-signature",
    layout: list("v1,", " "),
    encoding: "base64",
    key: base64Key,
    signs: "{header:finch-event-id}.{timestamp}.{body}",
    time: { header: "finch-timestamp", seconds: null },
  }),
  knownBy: ["finch-signature"],
  eventType: body("event_type"),
  eventId: header("finch-event-id"),
  about: { secret: "The webhook's secret, in base64 as it is shown.", sdk: "@tryfinch/finch-api", vector: true },
};
