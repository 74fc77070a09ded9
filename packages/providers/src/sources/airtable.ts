import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { base64Key } from "../schemes/keys.ts";
import { prefixed } from "../schemes/layouts.ts";

export const airtable: Provider = {
  name: "airtable",
  title: "Airtable",
  scheme: hmac({ header: "x-airtable-content-mac", layout: prefixed("hmac-sha256="), key: base64Key }),
  knownBy: ["x-airtable-content-mac"],
  about: {
    secret: "The `macSecretBase64` given when the webhook is created.",
    deadlineSeconds: 25,
    retries: "13, over about a day; then notifications are turned off.",
    secondHand: true,
    notes: "A notification only says that something changed. Fetch the changes from Airtable.",
  },
};
