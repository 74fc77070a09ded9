import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const cloudflareStream: Provider = {
  name: "cloudflare-stream",
  title: "Cloudflare Stream",
  scheme: hmac({
    header: "webhook-signature",
    layout: pairs({ time: "time", signature: "sig1" }),
    signs: "{timestamp}.{body}",
    time: { seconds: null },
  }),
  knownBy: ["webhook-signature"],
  detect: (message) => /^time=\d+,sig1=/.test(message.header("webhook-signature") ?? ""),
  eventType: body("status.state"),
  about: { secret: "The `secret` given when the webhook is set." },
};
