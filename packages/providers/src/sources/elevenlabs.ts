import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const elevenlabs: Provider = {
  name: "elevenlabs",
  title: "ElevenLabs",
  scheme: hmac({
    header: "elevenlabs-signature",
    layout: pairs({ time: "t", signature: "v0" }),
    signs: "{timestamp}.{body}",
    time: { seconds: 1800, pastOnly: true },
  }),
  detect: (message) => message.has("elevenlabs-signature"),
  eventType: body("type"),
  about: {
    secret: "The HMAC secret shown when the webhook is created.",
    deadlineSeconds: 10,
    sdk: "@elevenlabs/elevenlabs-js",
  },
};
