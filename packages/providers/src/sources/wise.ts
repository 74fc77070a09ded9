import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { publicKey, rsaInBase64 } from "../schemes/public-key.ts";

export const wise: Provider = {
  name: "wise",
  title: "Wise",
  scheme: publicKey({ algorithm: rsaInBase64, header: "x-signature-sha256", signs: "{body}" }),
  knownBy: ["x-signature-sha256"],
  detect: (message) => !!message.at("subscription_id"),
  eventType: body("event_type"),
  about: {
    secret: "Wise's public key, from its docs. The sandbox has its own.",
    vector: true,
    notes:
      "Wise signs for all its customers with one key, so check in your handler that the event is about your account.",
  },
};
