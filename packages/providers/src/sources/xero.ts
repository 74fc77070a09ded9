import { body, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answerEmptyBatch } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";

export const xero: Provider = {
  name: "xero",
  title: "Xero",
  scheme: hmac({ header: "x-xero-signature", encoding: "base64" }),
  knownBy: ["x-xero-signature"],
  batch: "events",
  eventType: dotted(body("eventCategory"), body("eventType")),
  handshake: {
    description: "Intent to receive: an empty `events` gets 200 if well signed and 401 if not, so set the key first.",
    signed: answerEmptyBatch,
  },
  about: {
    secret: "The webhook key on the app's Webhooks page.",
    deadlineSeconds: 5,
    retries: "For 24 hours; then the webhook is disabled.",
  },
};
