import { body } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const calCom: Provider = {
  name: "cal-com",
  title: "Cal.com",
  scheme: hmac({ header: "x-cal-signature-256" }),
  knownBy: ["x-cal-signature-256"],
  eventType: body("triggerEvent"),
  about: { secret: "The secret you typed into the webhook's settings." },
};
