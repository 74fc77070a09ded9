import type { Provider } from "../provider.ts";
import { jwt } from "../schemes/jwt.ts";
import { generic } from "./generic.ts";

export const qstash: Provider = {
  name: "qstash",
  title: "Upstash QStash",
  scheme: jwt({
    header: "upstash-signature",
    issuer: "Upstash",
    body: { claim: "body", encoding: "base64url" },
    url: { claim: "sub" },
    expires: true,
  }),
  knownBy: ["upstash-signature"],
  eventType: generic.eventType,
  about: {
    secret: "The current signing key, and the next.",
    sdk: "@upstash/qstash",
    notes:
      "The token is not renewed, so a handler that checks it may refuse a late delivery. Verify `AnyHook-Signature` instead.",
  },
};
