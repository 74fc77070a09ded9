import type { Field } from "../fields.ts";
import { firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { typedReply } from "../replies.ts";
import { twilioScheme } from "../schemes/twilio.ts";

export const twilio: Provider = {
  name: "twilio",
  title: "Twilio",
  scheme: twilioScheme,
  knownBy: ["x-twilio-signature"],
  eventType: firstOf(parameter("MessageStatus"), parameter("SmsStatus"), parameter("CallStatus")),
  // Not MessageSid, which every status of one message shares.
  eventId: header("i-twilio-idempotency-token"),
  reply: { description: "200 with empty TwiML.", to: () => typedReply("text/xml", "<Response/>") },
  about: {
    secret: "The account's auth token, or the shared key if the webhook is signed with one.",
    deadlineSeconds: 15,
    retries: "1 by default; up to 5 through connection overrides.",
    sdk: "twilio",
    vector: true,
    notes: "Suits status callbacks and incoming messages. A live call needs your own TwiML and does not fit a relay.",
  },
};

function parameter(name: string): Field {
  return {
    description: `parameter \`${name}\``,
    parts: ["body"],
    read: (message) => (message.method === "GET" ? message.query() : message.form())?.get(name) ?? undefined,
  };
}
