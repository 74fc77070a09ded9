import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const vercel: Provider = {
  name: "vercel",
  title: "Vercel",
  scheme: hmac({ header: "x-vercel-signature", algorithm: "sha1" }),
  knownBy: ["x-vercel-signature"],
  eventType: body("type"),
  eventId: bodyId("id"),
  about: {
    secret: "The secret shown when the webhook is created; for an integration, its client secret.",
    secondHand: true,
    deadlineSeconds: 30,
    retries: "For 24 hours.",
  },
};
