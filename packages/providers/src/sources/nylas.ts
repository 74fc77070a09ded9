import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { echo } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";

export const nylas: Provider = {
  name: "nylas",
  title: "Nylas",
  scheme: hmac({ header: "x-nylas-signature" }),
  knownBy: ["x-nylas-signature"],
  eventType: body("type"),
  handshake: {
    description: "A GET gets its `challenge` back.",
    unsigned: (message) => (message.method === "GET" ? echo(message.query()?.get("challenge")) : undefined),
  },
  about: { secret: "The `webhook_secret` given once the handshake has passed." },
};
