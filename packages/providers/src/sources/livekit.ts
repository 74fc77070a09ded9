import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { jwt } from "../schemes/jwt.ts";

export const livekit: Provider = {
  name: "livekit",
  title: "LiveKit",
  scheme: jwt({ header: "authorization", body: { claim: "sha256", encoding: "base64" }, expires: true }),
  eventType: body("event"),
  about: {
    secret: "The API secret of the key that signs webhooks.",
    sdk: "livekit-server-sdk",
    notes:
      "The token is not renewed, so a handler that checks it may refuse a late delivery. Verify `AnyHook-Signature` instead.",
  },
};
