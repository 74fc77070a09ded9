import { body, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const kontentAi: Provider = {
  name: "kontent-ai",
  title: "Kontent.ai",
  scheme: hmac({ header: "x-kontent-ai-signature", encoding: "base64" }),
  knownBy: ["x-kontent-ai-signature"],
  batch: "notifications",
  eventType: dotted(body("message.object_type"), body("message.action")),
  about: { secret: "The webhook's secret.", sdk: "@kontent-ai/webhook-helper", vector: true },
};
