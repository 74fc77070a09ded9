import { body, dotted } from "../fields.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { answer, answerEmptyBatch, isOfferedSecret } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";

export const asana: Provider = {
  name: "asana",
  title: "Asana",
  scheme: hmac({ header: "x-hook-signature" }),
  knownBy: ["x-hook-signature", "x-hook-secret"],
  detect: (message) => (message.has("x-hook-signature") && !!message.json("events")?.isArray) || !!offeredKey(message),
  batch: "events",
  eventType: dotted(body("resource.resource_type"), body("action")),
  handshake: {
    description:
      "`X-Hook-Secret` is echoed, and kept for you to read and set as the secret. A signed heartbeat gets 200.",
    unsigned(message) {
      const offeredSecret = offeredKey(message);
      return offeredSecret
        ? { ...answer({ status: 200, headers: { "x-hook-secret": offeredSecret } }), offeredSecret }
        : undefined;
    },
    signed: answerEmptyBatch,
  },
  about: {
    secret: "The `X-Hook-Secret` from the handshake.",
    secondHand: true,
    deadlineSeconds: 10,
    retries: "For 24 hours; then the webhook is deleted.",
  },
};

/** Other senders put a static token in a header of this name, so a request with something to deliver is no handshake. */
function offeredKey(message: Message): string | undefined {
  const offered = message.header("x-hook-secret");
  return isOfferedSecret(offered) &&
    message.body.length < 100 &&
    /^(\{\}|\{"events":\s*\[\]\})?$/.test(message.text()?.trim() ?? "")
    ? offered
    : undefined;
}
