import { body, bodyId, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const trello: Provider = {
  name: "trello",
  title: "Trello",
  scheme: hmac({ header: "x-trello-webhook", algorithm: "sha1", encoding: "base64", signs: "{body}{url}" }),
  knownBy: ["x-trello-webhook"],
  eventType: body("action.type"),
  // One action reaches the webhook of each model that it touches.
  eventId: dotted(bodyId("action.id"), bodyId("model.id")),
  handshake: { description: "A HEAD request gets 200." },
  about: { secret: "The secret shown beside your Power-Up's API key.", secondHand: true },
};
