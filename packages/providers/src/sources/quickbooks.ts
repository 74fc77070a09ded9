import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const quickbooks: Provider = {
  name: "quickbooks",
  title: "QuickBooks Online",
  scheme: hmac({ header: "intuit-signature", encoding: "base64" }),
  knownBy: ["intuit-signature"],
  batch: "",
  eventType: body("type"),
  about: {
    secret: "The app's verifier token.",
    secondHand: true,
    notes:
      "The header's name is known only second-hand. The older `eventNotifications` format is verified, but has no type.",
  },
};
