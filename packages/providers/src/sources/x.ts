import type { Provider } from "../provider.ts";
import { answer, jsonReply } from "../replies.ts";
import { neverAChallenge, signChallenge } from "../schemes/challenge.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const x: Provider = {
  name: "x",
  title: "X (Twitter)",
  scheme: neverAChallenge(
    hmac({ header: "x-twitter-webhooks-signature", layout: prefixed("sha256="), encoding: "base64" }),
  ),
  knownBy: ["x-twitter-webhooks-signature"],
  handshake: {
    description: "A GET gets the HMAC of its `crc_token`, made with the first secret, so set that first.",
    unsigned(message, { secrets }) {
      const signature = message.method === "GET" && signChallenge(message.query()?.get("crc_token"), secrets, "base64");
      return signature ? answer(jsonReply({ response_token: `sha256=${signature}` })) : undefined;
    },
  },
  about: { secret: "The app's consumer secret, also called its API secret key." },
};
