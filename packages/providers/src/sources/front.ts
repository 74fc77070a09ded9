import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { echo } from "../replies.ts";
import { hmac } from "../schemes/hmac.ts";

export const front: Provider = {
  name: "front",
  title: "Front",
  scheme: hmac({
    header: "x-front-signature",
    encoding: "base64",
    signs: "{timestamp}:{body}",
    time: { header: "x-front-request-timestamp", format: "seconds or milliseconds", seconds: null },
  }),
  knownBy: ["x-front-request-timestamp"],
  eventType: body("type"),
  handshake: {
    description: "A signed `sync` request gets its `X-Front-Challenge` back.",
    signed: (message) => (message.at("type") === "sync" ? echo(message.header("x-front-challenge")) : undefined),
  },
  about: {
    secret: "The application's signing key.",
    secondHand: true,
    notes: "For application webhooks. For a rule's, use `hmac` with `sha1` and `base64`.",
  },
};
