import { body, bodyDigest } from "../fields.ts";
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
    // Its SDK allows 30 minutes, but its last retry comes after up to 45.
    time: { seconds: 3600, pastOnly: true },
  }),
  knownBy: ["elevenlabs-signature"],
  eventType: body("type"),
  eventId: bodyDigest,
  about: {
    secret: "The HMAC secret shown when the webhook is created.",
    deadlineSeconds: 10,
    retries: "If turned on, 5 over about 40 minutes.",
    sdk: "@elevenlabs/elevenlabs-js",
  },
};
