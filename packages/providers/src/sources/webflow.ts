import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const webflow: Provider = {
  name: "webflow",
  title: "Webflow",
  scheme: hmac({
    header: "x-webflow-signature",
    signs: "{timestamp}:{body}",
    time: { header: "x-webflow-timestamp", format: "seconds or milliseconds", seconds: null },
  }),
  knownBy: ["x-webflow-signature"],
  eventType: body("triggerType"),
  about: { secret: "The webhook's secret key, or the OAuth app's client secret.", sdk: "webflow-api" },
};
