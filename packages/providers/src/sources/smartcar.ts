import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer, jsonReply } from "../replies.ts";
import { neverAChallenge, signChallenge } from "../schemes/challenge.ts";
import { hmac } from "../schemes/hmac.ts";

export const smartcar: Provider = {
  name: "smartcar",
  title: "Smartcar",
  scheme: neverAChallenge(hmac({ header: "sc-signature" })),
  knownBy: ["sc-signature"],
  eventType: body("eventType"),
  eventId: bodyId("eventId"),
  handshake: {
    description: "A `VERIFY` event gets the HMAC of its challenge, made with the first secret, so set that first.",
    unsigned(message, { secrets }) {
      const challenge =
        message.at("eventType") === "VERIFY" && signChallenge(message.string("data.challenge"), secrets, "hex");
      return challenge ? answer(jsonReply({ challenge })) : undefined;
    },
  },
  about: {
    secret: "The application management token.",
    deadlineSeconds: 15,
    sdk: "smartcar",
    vector: true,
    notes: "The header's name is known only second-hand.",
  },
};
