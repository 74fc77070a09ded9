import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { list } from "../schemes/layouts.ts";

export const cronofy: Provider = {
  name: "cronofy",
  title: "Cronofy",
  scheme: hmac({ header: "cronofy-hmac-sha256", layout: list(""), encoding: "base64" }),
  knownBy: ["cronofy-hmac-sha256"],
  about: {
    secret: "The application's client secret.",
    sdk: "cronofy",
    notes: "The header's name is known only second-hand.",
  },
};
