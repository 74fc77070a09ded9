import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const appStoreConnect: Provider = {
  name: "app-store-connect",
  title: "App Store Connect",
  scheme: hmac({ header: "x-apple-signature", layout: prefixed("hmacsha256=") }),
  knownBy: ["x-apple-signature"],
  eventType: body("data.type"),
  about: { secret: "The secret you typed into the webhook's settings.", vector: true },
};
