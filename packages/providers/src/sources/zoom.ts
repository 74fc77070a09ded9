import { body, bodyDigest } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer, isChallenge, jsonReply } from "../replies.ts";
import { hmacOf } from "../schemes/digest.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const zoom: Provider = {
  name: "zoom",
  title: "Zoom",
  scheme: hmac({
    header: "x-zm-signature",
    layout: prefixed("v0="),
    signs: "v0:{timestamp}:{body}",
    time: { header: "x-zm-request-timestamp", seconds: null },
  }),
  knownBy: ["x-zm-signature"],
  eventType: body("event"),
  // Not x-zm-trackingid, which names one request. The body has the time of the event, in milliseconds.
  eventId: bodyDigest,
  handshake: {
    description: "A signed `endpoint.url_validation` gets its token's HMAC, so set the secret first.",
    signed(message, secret) {
      if (message.at("event") !== "endpoint.url_validation") return undefined;
      const plainToken = message.string("payload.plainToken");
      // The answer is made with the key that signs events. Text with no colon can never pass for `v0:time:body`.
      if (!secret || !isChallenge(plainToken) || plainToken.includes(":")) return answer();
      return answer(jsonReply({ plainToken, encryptedToken: hmacOf("sha256", secret, [plainToken], "hex") }));
    },
  },
  about: { secret: "The app's secret token.", deadlineSeconds: 3, retries: "3, on a 5xx or a timeout only." },
};
