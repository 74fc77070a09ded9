import { body, firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { echo } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";
import { DAY_OF_RETRIES_SECONDS } from "../schemes/scheme.ts";

const MESSAGE_TYPE = "twitch-eventsub-message-type";
const subscriptionType = firstOf(body("subscription.type"), header("twitch-eventsub-subscription-type"));

export const twitch: Provider = {
  name: "twitch",
  title: "Twitch EventSub",
  scheme: hmac({
    header: "twitch-eventsub-message-signature",
    layout: prefixed("sha256="),
    signs: "{header:twitch-eventsub-message-id}{timestamp}{body}",
    // Twitch does not publish its retry schedule.
    time: { header: "twitch-eventsub-message-timestamp", format: "rfc3339", seconds: DAY_OF_RETRIES_SECONDS },
  }),
  secretShape: { pattern: /^[ -~]{10,100}$/, problem: "must be 10 to 100 ASCII characters" },
  knownBy: ["twitch-eventsub-message-signature"],
  eventType: {
    ...subscriptionType,
    description: `${subscriptionType.description}; or \`revocation\``,
    read: (message) => (message.header(MESSAGE_TYPE) === "revocation" ? "revocation" : subscriptionType.read(message)),
  },
  eventId: header("twitch-eventsub-message-id"),
  handshake: {
    description: "A signed `webhook_callback_verification` gets its challenge back.",
    signed: (message) =>
      message.header(MESSAGE_TYPE) === "webhook_callback_verification" ? echo(message.string("challenge")) : undefined,
  },
  about: { secret: "The `transport.secret` you created the subscription with." },
};
