import { body, dotted, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const sentry: Provider = {
  name: "sentry",
  title: "Sentry",
  scheme: hmac({ header: "sentry-hook-signature" }),
  knownBy: ["sentry-hook-signature", "sentry-hook-resource"],
  eventType: dotted(header("sentry-hook-resource"), body("action")),
  about: {
    secret: "The integration's client secret.",
    deadlineSeconds: 1,
    notes: "`Request-ID` is new on every request, so it cannot find duplicates.",
  },
};
