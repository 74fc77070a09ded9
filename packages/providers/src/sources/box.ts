import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { anyOf } from "../schemes/any-of.ts";
import { hmac } from "../schemes/hmac.ts";
import type { Scheme } from "../schemes/scheme.ts";

export const box: Provider = {
  name: "box",
  title: "Box",
  scheme: anyOf(signedIn("box-signature-primary"), signedIn("box-signature-secondary")),
  knownBy: ["box-signature-primary", "box-signature-secondary"],
  eventType: body("trigger"),
  about: { secret: "The app's primary or secondary signature key, or both.", sdk: "box-node-sdk", vector: true },
};

function signedIn(header: string): Scheme {
  return hmac({
    header,
    encoding: "base64",
    signs: "{body}{timestamp}",
    time: { header: "box-delivery-timestamp", format: "rfc3339", seconds: null },
  });
}
