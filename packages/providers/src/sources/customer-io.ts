import { body, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const customerIo: Provider = {
  name: "customer-io",
  title: "Customer.io",
  scheme: hmac({
    header: "x-cio-signature",
    signs: "v0:{timestamp}:{body}",
    time: { header: "x-cio-timestamp", format: "seconds or milliseconds", seconds: null },
  }),
  knownBy: ["x-cio-signature"],
  eventType: dotted(body("object_type"), body("metric")),
  about: { secret: "The reporting webhook's signing key.", secondHand: true },
};
