import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { jwt } from "../schemes/jwt.ts";

export const netlify: Provider = {
  name: "netlify",
  title: "Netlify",
  scheme: jwt({ header: "x-webhook-signature", issuer: "netlify", body: { claim: "sha256", encoding: "hex" } }),
  eventType: body("state"),
  about: { secret: "The JWS secret token you typed into the notification's settings.", secondHand: true },
};
