import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const docusign: Provider = {
  name: "docusign",
  title: "Docusign Connect",
  scheme: hmac({
    header: "x-docusign-signature-1",
    alsoIn: Array.from({ length: 15 }, (_, index) => `x-docusign-signature-${index + 2}`),
    encoding: "base64",
  }),
  knownBy: ["x-docusign-signature-1"],
  eventType: body("event"),
  about: { secret: "Any one of the account's Connect HMAC keys, of the first 16." },
};
