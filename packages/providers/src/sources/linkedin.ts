import { bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer, jsonReply } from "../replies.ts";
import { signChallenge } from "../schemes/challenge.ts";
import { hmac } from "../schemes/hmac.ts";
import { generic } from "./generic.ts";

export const linkedin: Provider = {
  name: "linkedin",
  title: "LinkedIn",
  scheme: hmac({ header: "x-li-signature", signs: "hmacsha256={body}" }),
  knownBy: ["x-li-signature"],
  eventType: generic.eventType,
  eventId: bodyId("notificationId"),
  handshake: {
    description: "A GET gets the HMAC of its `challengeCode`, made with the first secret, so set that first.",
    unsigned(message, { secrets }) {
      const challengeCode = message.method === "GET" ? message.query()?.get("challengeCode") : undefined;
      // What an event signs always holds an equals sign, and a real code, which is a UUID, never does.
      const challengeResponse = !challengeCode?.includes("=") && signChallenge(challengeCode, secrets, "hex");
      return challengeResponse ? answer(jsonReply({ challengeCode, challengeResponse })) : undefined;
    },
  },
  about: { secret: "The app's client secret.", secondHand: true },
};
