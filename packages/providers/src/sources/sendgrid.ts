import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { ecdsaInBase64, publicKey } from "../schemes/public-key.ts";

const SIGNATURE = "x-twilio-email-event-webhook-signature";

export const sendgrid: Provider = {
  name: "sendgrid",
  title: "SendGrid",
  scheme: publicKey({
    algorithm: ecdsaInBase64,
    header: SIGNATURE,
    signs: "{timestamp}{body}",
    time: { header: "x-twilio-email-event-webhook-timestamp", seconds: null },
  }),
  knownBy: [SIGNATURE],
  batch: "",
  eventType: body("event"),
  eventId: bodyId("sg_event_id"),
  about: {
    secret: "The verification key, a public key shown once the Event Webhook is set to be signed.",
    deadlineSeconds: 10,
    retries: "For 24 hours.",
    sdk: "@sendgrid/eventwebhook",
    vector: true,
  },
};
