import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { ed25519InBase64, publicKey } from "../schemes/public-key.ts";

export const telnyx: Provider = {
  name: "telnyx",
  title: "Telnyx",
  scheme: publicKey({
    algorithm: ed25519InBase64,
    header: "telnyx-signature-ed25519",
    signs: "{timestamp}|{body}",
    time: { header: "telnyx-timestamp", seconds: null },
  }),
  knownBy: ["telnyx-signature-ed25519"],
  eventType: body("data.event_type"),
  about: { secret: "The account's public key.", sdk: "telnyx" },
};
