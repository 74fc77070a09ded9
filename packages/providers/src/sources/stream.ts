import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { generic } from "./generic.ts";

export const stream: Provider = {
  name: "stream",
  title: "Stream (getstream.io)",
  scheme: hmac({
    header: "x-signature",
    signs: {
      description: "the body, without its compression",
      covers: ["body"],
      of(message) {
        const content = message.inflated();
        return content ? [content] : "The compressed body is damaged, or holds over 1 MiB.";
      },
    },
  }),
  eventType: generic.eventType,
  about: {
    secret: "The app's API secret.",
    sdk: "stream-chat",
    notes: "Hooks that run before a message is sent need your own reply, and do not fit a relay.",
  },
};
