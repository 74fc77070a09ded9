import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { list } from "../schemes/layouts.ts";

export const fingerprint: Provider = {
  name: "fingerprint",
  title: "Fingerprint",
  scheme: hmac({ header: "fpjs-event-signature", layout: list("v1=") }),
  knownBy: ["fpjs-event-signature"],
  about: { secret: "The webhook's signing secret.", sdk: "@fingerprintjs/fingerprintjs-pro-server-api", vector: true },
};
