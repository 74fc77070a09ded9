import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const moov: Provider = {
  name: "moov",
  title: "Moov",
  scheme: hmac({
    header: "x-signature",
    algorithm: "sha512",
    signs: "{timestamp}|{header:x-nonce}|{header:x-webhook-id}",
    time: { header: "x-timestamp", format: "rfc3339", seconds: null },
  }),
  knownBy: ["x-signature"],
  detect: (message) => message.has("x-nonce") && message.has("x-webhook-id") && !!message.at("eventID"),
  eventType: body("type"),
  about: {
    secret: "The webhook's signing secret.",
    vector: true,
    notes:
      "The body is not signed, so whoever can read a request could send its signature with another. Fetch the resource from Moov before you act on it.",
  },
};
