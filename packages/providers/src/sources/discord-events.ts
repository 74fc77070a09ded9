import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer } from "../replies.ts";
import { discord } from "./discord.ts";

const PING = 0;

/** Discord wants a content type even though there is no content. */
const acknowledge = () => ({ status: 204, headers: { "content-type": "application/json" } });

export const discordEvents: Provider = {
  name: "discord-events",
  title: "Discord webhook events",
  scheme: discord.scheme,
  knownBy: ["x-signature-ed25519"],
  detect: (message) => message.at("type") === PING || !!message.at("event"),
  eventType: body("event.type"),
  handshake: {
    description: "A signed PING (`type` 0) gets 204.",
    signed: (message) => (message.at("type") === PING ? answer(acknowledge()) : undefined),
  },
  reply: { description: "204.", to: acknowledge },
  about: {
    secret: discord.about.secret,
    deadlineSeconds: 3,
    retries: "For 10 minutes.",
    sdk: "discord-interactions",
    notes: "Discord sends bad signatures on purpose, so set the key first and expect some rejected events.",
  },
};
