import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const unit: Provider = {
  name: "unit",
  title: "Unit",
  scheme: hmac({ header: "x-unit-signature", algorithm: "sha1", encoding: "base64" }),
  knownBy: ["x-unit-signature"],
  batch: "data",
  eventType: body("type"),
  about: {
    secret: "The token you created the webhook with.",
    sdk: "@unit-finance/unit-node-sdk",
    vector: true,
    notes: "The header's name is known only second-hand.",
  },
};
