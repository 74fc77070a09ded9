import { body, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { entriesOf } from "../schemes/layouts.ts";

export const recurly: Provider = {
  name: "recurly",
  title: "Recurly",
  scheme: hmac({
    header: "recurly-signature",
    layout: {
      example: "<timestamp>,<signature>,…",
      read(value) {
        const [timestamp, ...signatures] = entriesOf(value, ",");
        return { timestamp, signatures };
      },
      write: (signatures, timestamp) => [timestamp, ...signatures].join(","),
    },
    signs: "{timestamp}.{body}",
    time: { format: "milliseconds", seconds: null },
  }),
  knownBy: ["recurly-signature"],
  eventType: dotted(body("object_type"), body("event_type")),
  about: {
    secret: "The endpoint's secret key.",
    vector: true,
    notes: "The header's name is known only second-hand. XML webhooks are said not to be signed, so choose JSON.",
  },
};
