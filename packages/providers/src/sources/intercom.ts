import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const intercom: Provider = {
  name: "intercom",
  title: "Intercom",
  scheme: hmac({ header: "x-hub-signature", layout: prefixed("sha1="), algorithm: "sha1" }),
  knownBy: ["x-hub-signature"],
  detect: (message) => message.at("type") === "notification_event",
  eventType: body("topic"),
  eventId: bodyId("id"),
  handshake: { description: "A HEAD request gets 200." },
  about: { secret: "The app's client secret, under Basic information in the Developer Hub.", deadlineSeconds: 5 },
};
