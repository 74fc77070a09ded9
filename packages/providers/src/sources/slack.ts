import { body, bodyDigest, bodyId, firstOf, formField } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer, isChallenge, jsonReply } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";
import { DAY_OF_RETRIES_SECONDS } from "../schemes/scheme.ts";

export const slack: Provider = {
  name: "slack",
  title: "Slack",
  scheme: hmac({
    header: "x-slack-signature",
    layout: prefixed("v0="),
    signs: "v0:{timestamp}:{body}",
    time: { header: "x-slack-request-timestamp", seconds: DAY_OF_RETRIES_SECONDS, pastOnly: true },
  }),
  knownBy: ["x-slack-signature"],
  eventType: firstOf(body("event.type"), body("type"), formField("command")),
  // Commands and interactions have no id, but each has a trigger of its own.
  eventId: firstOf(bodyId("event_id"), bodyDigest),
  handshake: {
    description: "A signed `url_verification` gets its challenge back, and an `ssl_check` an empty 200.",
    unsigned: (message) => (message.form()?.get("ssl_check") === "1" ? answer() : undefined),
    signed(message) {
      const challenge = message.at("type") === "url_verification" ? message.string("challenge") : undefined;
      return isChallenge(challenge) ? answer(jsonReply({ challenge })) : undefined;
    },
  },
  about: {
    secret: "The app's signing secret, under Basic Information.",
    deadlineSeconds: 3,
    retries: "Events only: at once, then after 1 and 5 minutes; with Delayed Events, hourly for 24 hours.",
    sdk: "@slack/bolt",
    vector: true,
    notes: "Answer a command or an interaction through its `response_url`, which lasts 30 minutes.",
  },
};
