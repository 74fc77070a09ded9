import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { prefixed } from "../schemes/layouts.ts";

export const cursor: Provider = {
  name: "cursor",
  title: "Cursor",
  scheme: hmac({ header: "x-webhook-signature", layout: prefixed("sha256=") }),
  knownBy: ["x-webhook-signature"],
  detect: (message) => /^Cursor-Agent-Webhook\//.test(message.header("user-agent") ?? ""),
  eventType: header("x-webhook-event"),
  about: { secret: "The webhook secret you created the agent with." },
};
