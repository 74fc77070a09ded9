import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const airwallex: Provider = {
  name: "airwallex",
  title: "Airwallex",
  scheme: hmac({
    header: "x-signature",
    signs: "{timestamp}{body}",
    time: { header: "x-timestamp", format: "seconds or milliseconds", seconds: null },
  }),
  eventType: body("name"),
  eventId: bodyId("id"),
  about: { secret: "The webhook's secret key.", retries: "For about 3 days." },
};
