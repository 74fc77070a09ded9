import { bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { token } from "../schemes/credential.ts";

const TOKEN = "x-telegram-bot-api-secret-token";

export const telegram: Provider = {
  name: "telegram",
  title: "Telegram",
  scheme: token(TOKEN),
  secretShape: {
    pattern: /^[\w-]{1,256}$/,
    problem: "must be the secret_token given to setWebhook (1 to 256 of A-Z, a-z, 0-9, _ and -), not the bot's token",
  },
  knownBy: [TOKEN],
  eventType: {
    description: "the body's key other than `update_id`",
    parts: ["body"],
    read(message) {
      if (message.at("update_id") === undefined) return undefined;
      const [first, second] = message.json()?.entries() ?? [];
      return [first?.[0], second?.[0]].find((key) => key !== "update_id");
    },
  },
  eventId: bodyId("update_id"),
  about: { secret: "The `secret_token` you passed to `setWebhook`.", secondHand: true },
};
