import { body, bodyId, firstOf } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer, jsonReply } from "../replies.ts";
import { ed25519InHex, publicKey } from "../schemes/public-key.ts";

const PING = 1;
const COMPONENT = 3;
const AUTOCOMPLETE = 4;

const PONG = { type: 1 };
const DEFERRED_MESSAGE = { type: 5 };
const DEFERRED_UPDATE = { type: 6 };
const NO_CHOICES = { type: 8, data: { choices: [] } };

export const discord: Provider = {
  name: "discord",
  title: "Discord interactions",
  scheme: publicKey({
    algorithm: ed25519InHex,
    header: "x-signature-ed25519",
    signs: "{timestamp}{body}",
    time: { header: "x-signature-timestamp", seconds: null },
  }),
  knownBy: ["x-signature-ed25519"],
  eventType: firstOf(body("data.name"), body("data.custom_id")),
  eventId: bodyId("id"),
  handshake: {
    description: "A signed PING (`type` 1) gets a PONG.",
    // On a webhook event, sent to the wrong source, type 1 is a real event that a PONG would lose.
    signed: (message) => (message.at("type") === PING && !message.at("event") ? answer(jsonReply(PONG)) : undefined),
  },
  reply: {
    description: "200 with a deferred response; autocomplete, which cannot be deferred, gets no choices.",
    to(message) {
      if (message.at("type") === AUTOCOMPLETE) return jsonReply(NO_CHOICES);
      return jsonReply(message.at("type") === COMPONENT ? DEFERRED_UPDATE : DEFERRED_MESSAGE);
    },
  },
  about: {
    secret: "The application's public key, under General Information.",
    deadlineSeconds: 3,
    sdk: "discord-interactions",
    notes:
      "Follow up with the interaction's token within 15 minutes. Discord sends bad signatures on purpose and drops a URL that accepts them, so set the key first and expect some rejected events.",
  },
};
