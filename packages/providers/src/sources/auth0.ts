import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { token } from "../schemes/credential.ts";

export const auth0: Provider = {
  name: "auth0",
  title: "Auth0 log streams",
  scheme: token("authorization"),
  batch: "",
  eventType: body("data.type"),
  about: {
    secret: "The whole value that you gave for the `Authorization` header.",
    secondHand: true,
    notes: "Choose the JSON Array format: JSON Lines are delivered, but have no type.",
  },
};
