import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const cashfree: Provider = {
  name: "cashfree",
  title: "Cashfree Payments",
  scheme: hmac({
    header: "x-webhook-signature",
    encoding: "base64",
    signs: "{timestamp}{body}",
    time: { header: "x-webhook-timestamp", format: "seconds or milliseconds", seconds: null },
  }),
  eventType: body("type"),
  about: { secret: "The client secret.", sdk: "cashfree-pg" },
};
