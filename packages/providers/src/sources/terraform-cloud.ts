import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const terraformCloud: Provider = {
  name: "terraform-cloud",
  title: "HCP Terraform (Terraform Cloud)",
  scheme: hmac({ header: "x-tfe-notification-signature", algorithm: "sha512" }),
  knownBy: ["x-tfe-notification-signature"],
  about: { secret: "The token you typed into the notification's settings.", secondHand: true },
};
