import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const expo: Provider = {
  name: "expo",
  title: "Expo (EAS)",
  scheme: hmac({ header: "expo-signature", layout: prefixed("sha1="), algorithm: "sha1" }),
  knownBy: ["expo-signature"],
  eventType: body("status"),
  about: { secret: "The secret you gave to `eas webhook:create`." },
};
