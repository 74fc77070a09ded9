import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";

export const mailersend: Provider = {
  name: "mailersend",
  title: "MailerSend",
  scheme: hmac({ header: "signature", alsoIn: ["x-mailersend-signature"] }),
  eventType: body("type"),
  handshake: {
    description:
      "The `webhook.test` request, which is signed with a secret that everyone knows, gets 200 and is not stored.",
    unsigned: (message) => (message.at("type") === "webhook.test" ? answer() : undefined),
  },
  about: {
    secret: "The webhook's signing secret.",
    sdk: "mailersend",
    vector: true,
    notes: "Sources differ on the header's name, so `x-mailersend-signature` is read too.",
  },
};
