import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { textKey } from "../schemes/keys.ts";
import { prefixed } from "../schemes/layouts.ts";

export const easypost: Provider = {
  name: "easypost",
  title: "EasyPost",
  scheme: hmac({
    header: "x-hmac-signature",
    layout: prefixed("hmac-sha256-hex="),
    key: { ...textKey, decode: (secret) => textKey.decode(secret.normalize("NFKD")) },
  }),
  knownBy: ["x-hmac-signature"],
  detect: (message) => !!message.header("x-hmac-signature")?.startsWith("hmac-sha256-hex="),
  eventType: body("description"),
  about: { secret: "The `webhook_secret` you created the webhook with.", sdk: "@easypost/api" },
};
