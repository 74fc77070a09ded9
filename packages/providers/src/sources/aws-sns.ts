import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { SIGNED_FIELDS } from "../schemes/in-body.ts";
import { confirmSubscription, snsScheme } from "../schemes/sns.ts";

export const awsSns: Provider = {
  name: "aws-sns",
  title: "Amazon SNS",
  scheme: snsScheme,
  knownBy: ["x-amz-sns-message-type"],
  eventType: body("Type"),
  eventId: { ...bodyId("MessageId"), parts: [SIGNED_FIELDS] },
  handshake: {
    description:
      "A verified `SubscriptionConfirmation` is confirmed. With no topic listed it is stored as an event, for you to confirm.",
    signed: (message, topic, context) =>
      topic && message.at("Type") === "SubscriptionConfirmation" ? confirmSubscription(message, context) : undefined,
  },
  about: {
    secret: "The ARN of each topic to accept. AWS signs for all its customers, so the signature alone proves little.",
    deadlineSeconds: 15,
    retries: "By default 3, 20 seconds apart; none after a 4xx.",
    sdk: "sns-validator",
    notes: "Raw message delivery is not signed, and is rejected once a topic is listed.",
  },
};
