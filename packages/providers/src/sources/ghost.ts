import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const ghost: Provider = {
  name: "ghost",
  title: "Ghost",
  scheme: hmac({
    header: "x-ghost-signature",
    layout: {
      example: "sha256=<signature>, t=<timestamp>",
      read: pairs({ time: "t", signature: "sha256" }).read,
      write: ([signature], timestamp) => `sha256=${signature}, t=${timestamp}`,
    },
    signs: "{body}{timestamp}",
    time: { format: "milliseconds", seconds: null },
  }),
  knownBy: ["x-ghost-signature"],
  eventType: body("event"),
  about: {
    secret: "The secret you typed into the webhook's settings.",
    notes: "Older releases, which sign the body without the time, are rejected.",
  },
};
