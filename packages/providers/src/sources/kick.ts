import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { publicKey, rsaInBase64 } from "../schemes/public-key.ts";

export const kick: Provider = {
  name: "kick",
  title: "Kick",
  scheme: publicKey({
    algorithm: rsaInBase64,
    header: "kick-event-signature",
    signs: "{header:kick-event-message-id}.{timestamp}.{body}",
    time: { header: "kick-event-message-timestamp", format: "rfc3339", seconds: null },
  }),
  knownBy: ["kick-event-signature"],
  eventType: header("kick-event-type"),
  eventId: header("kick-event-message-id"),
  about: {
    secret: "Kick's public key, from `api.kick.com/public/v1/public-key`.",
    retries: "3 tries in all.",
    notes:
      "Kick signs for all its customers with one key, so check in your handler that the event is about your account.",
  },
};
