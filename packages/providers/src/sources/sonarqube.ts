import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const sonarqube: Provider = {
  name: "sonarqube",
  title: "SonarQube",
  scheme: hmac({ header: "x-sonar-webhook-hmac-sha256" }),
  knownBy: ["x-sonar-webhook-hmac-sha256"],
  about: { secret: "The secret you typed into the webhook's settings.", secondHand: true },
};
