import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { generic } from "./generic.ts";

export const crisp: Provider = {
  name: "crisp",
  title: "Crisp",
  scheme: hmac({
    header: "x-crisp-signature",
    signs: "[{timestamp};{body}]",
    time: { header: "x-crisp-request-timestamp", format: "seconds or milliseconds", seconds: null },
  }),
  knownBy: ["x-crisp-signature"],
  eventType: generic.eventType,
  about: { secret: "The plugin's signing secret.", sdk: "crisp-api" },
};
