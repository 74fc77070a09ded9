import type { Provider } from "../provider.ts";
import { jwt } from "../schemes/jwt.ts";
import { generic } from "./generic.ts";

export const messagebird: Provider = {
  name: "messagebird",
  title: "MessageBird",
  scheme: jwt({
    header: "messagebird-signature-jwt",
    issuer: "MessageBird",
    body: { claim: "payload_hash", encoding: "hex" },
    url: { claim: "url_hash", hashed: true },
    expires: true,
  }),
  knownBy: ["messagebird-signature-jwt"],
  eventType: generic.eventType,
  about: {
    secret: "The signing key in the developer settings.",
    sdk: "messagebird",
    vector: true,
    notes:
      "The token is not renewed, so a handler that checks it may refuse a late delivery. Verify `AnyHook-Signature` instead.",
  },
};
