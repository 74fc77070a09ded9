import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const castle: Provider = {
  name: "castle",
  title: "Castle",
  scheme: hmac({ header: "x-castle-signature", encoding: "base64" }),
  knownBy: ["x-castle-signature"],
  eventType: body("type"),
  about: { secret: "The API secret." },
};
