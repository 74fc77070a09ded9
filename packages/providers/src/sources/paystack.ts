import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const paystack: Provider = {
  name: "paystack",
  title: "Paystack",
  scheme: hmac({ header: "x-paystack-signature", algorithm: "sha512" }),
  secretShape: { pattern: /^(?!pk_)/, problem: "must be the secret key, not the public one" },
  knownBy: ["x-paystack-signature"],
  eventType: body("event"),
  about: {
    secret: "The API secret key (`sk_…`).",
    secondHand: true,
    deadlineSeconds: 30,
    retries: "4 at 3-minute intervals, then hourly for 72 hours.",
  },
};
