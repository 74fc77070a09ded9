import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const fastspring: Provider = {
  name: "fastspring",
  title: "FastSpring",
  scheme: hmac({ header: "x-fs-signature", encoding: "base64" }),
  knownBy: ["x-fs-signature"],
  detect: (message) => !!message.json("events")?.isArray,
  batch: "events",
  eventType: body("type"),
  eventId: bodyId("id"),
  about: { secret: "The webhook's HMAC SHA256 secret." },
};
