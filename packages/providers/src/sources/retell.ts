import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const retell: Provider = {
  name: "retell",
  title: "Retell AI",
  scheme: hmac({
    header: "x-retell-signature",
    layout: pairs({ time: "v", signature: "d" }),
    signs: "{body}{timestamp}",
    time: { format: "milliseconds", seconds: null },
  }),
  knownBy: ["x-retell-signature"],
  eventType: body("event"),
  about: {
    secret: "The API key that is marked for webhooks.",
    sdk: "retell-sdk",
    vector: true,
    notes:
      "The header's name is known only second-hand. Inbound-call hooks and custom functions need your own reply, and do not fit a relay.",
  },
};
