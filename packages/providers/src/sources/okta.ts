import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer, isChallenge, jsonReply } from "../replies.ts";
import { token } from "../schemes/credential.ts";

export const okta: Provider = {
  name: "okta",
  title: "Okta event hooks",
  scheme: token("authorization"),
  knownBy: ["x-okta-verification-challenge"],
  batch: "data.events",
  eventType: body("eventType"),
  handshake: {
    description: "A GET gets its `X-Okta-Verification-Challenge` back, as `verification`.",
    unsigned(message) {
      const verification = message.header("x-okta-verification-challenge");
      return message.method === "GET" && isChallenge(verification) ? answer(jsonReply({ verification })) : undefined;
    },
  },
  about: {
    secret: "The whole value that you gave for the `Authorization` header.",
    deadlineSeconds: 3,
    secondHand: true,
    notes: "Inline hooks need your own reply, and do not fit a relay.",
  },
};
