import { header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { answer } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";
import { textKey } from "../schemes/keys.ts";

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#039;": "'" };

export const woocommerce: Provider = {
  name: "woocommerce",
  title: "WooCommerce",
  scheme: hmac({
    header: "x-wc-webhook-signature",
    encoding: "base64",
    // WooCommerce HTML-decodes the stored secret before it signs.
    key: {
      ...textKey,
      decode: (secret) => textKey.decode(secret.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity)),
    },
  }),
  detect: (message) => message.has("x-wc-webhook-topic") || /^WooCommerce\//.test(message.header("user-agent") ?? ""),
  eventType: header("x-wc-webhook-topic"),
  handshake: {
    description: "The unsigned `webhook_id=<n>` ping gets 200.",
    unsigned: (message) =>
      !message.has("x-wc-webhook-signature") && /^webhook_id=\d+$/.test(message.text() ?? "") ? answer() : undefined,
  },
  about: {
    secret: "The webhook's secret, under Settings, Advanced, Webhooks.",
    deadlineSeconds: 60,
    retries: "None; more than 5 failures in a row disable the webhook.",
    notes: "Two events in one second share a delivery id, so it cannot find duplicates.",
  },
};
