import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { secretInBody } from "../schemes/in-body.ts";

export const figma: Provider = {
  name: "figma",
  title: "Figma",
  scheme: secretInBody("passcode", "the secret itself, in the body's `passcode`", (message) => [
    message.string("passcode"),
  ]),
  eventType: body("event_type"),
  about: {
    secret: "The `passcode` you created the webhook with.",
    notes: "The secret is in the body, so whoever can read events can read it.",
  },
};
