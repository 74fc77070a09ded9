import { body, bodyId } from "../fields.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { answer, isOfferedSecret } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const notion: Provider = {
  name: "notion",
  title: "Notion",
  scheme: hmac({ header: "x-notion-signature", layout: prefixed("sha256=") }),
  detect: (message) => message.has("x-notion-signature") || offeredToken(message) !== undefined,
  eventType: body("type"),
  eventId: bodyId("id"),
  handshake: {
    description: "The `verification_token` is kept for you to read. Paste it into Notion and set it as the secret.",
    unsigned(message) {
      const offeredSecret = offeredToken(message);
      return offeredSecret ? { ...answer(), offeredSecret } : undefined;
    },
  },
  about: { secret: "The verification token from the handshake.", sdk: "@notionhq/client" },
};

/** Only as the body's one field, so that an event which happens to have such a field is not lost. */
function offeredToken(message: Message): string | undefined {
  const offered = message.string("verification_token");
  if (!isOfferedSecret(offered)) return undefined;
  const [, second] = message.json()?.entries() ?? [];
  return second === undefined ? offered : undefined;
}
