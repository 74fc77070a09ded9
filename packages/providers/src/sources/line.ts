import { body, bodyId } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answerEmptyBatch } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";

export const line: Provider = {
  name: "line",
  title: "LINE",
  scheme: hmac({ header: "x-line-signature", encoding: "base64" }),
  knownBy: ["x-line-signature"],
  batch: "events",
  eventType: body("type"),
  eventId: bodyId("webhookEventId"),
  handshake: { description: "The console's Verify, a signed empty `events`, gets 200.", signed: answerEmptyBatch },
  about: { secret: "The channel secret, under Basic settings.", sdk: "@line/bot-sdk", vector: true },
};
