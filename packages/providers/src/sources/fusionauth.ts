import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { jwt } from "../schemes/jwt.ts";

export const fusionauth: Provider = {
  name: "fusionauth",
  title: "FusionAuth",
  scheme: jwt({ header: "x-fusionauth-signature-jwt", body: { claim: "request_body_sha256", encoding: "base64" } }),
  knownBy: ["x-fusionauth-signature-jwt"],
  eventType: body("event.type"),
  about: {
    secret: "The signing key's HMAC secret, or its public key in PEM.",
    secondHand: true,
    notes: "The relay accepts every verified event, so a transactional webhook cannot stop its transaction.",
  },
};
