import type { Provider } from "../provider.ts";
import { plivoScheme } from "../schemes/plivo.ts";

export const plivo: Provider = {
  name: "plivo",
  title: "Plivo",
  scheme: plivoScheme,
  knownBy: ["x-plivo-signature-v3"],
  about: {
    secret: "The auth token of the account or subaccount.",
    sdk: "plivo",
    notes:
      "Only V3 signatures are checked, and their headers' names are known only second-hand. A call that needs your own XML does not fit a relay.",
  },
};
