import { body, firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { token } from "../schemes/credential.ts";

export const xendit: Provider = {
  name: "xendit",
  title: "Xendit",
  scheme: token("x-callback-token"),
  knownBy: ["x-callback-token"],
  eventType: firstOf(body("event"), body("status")),
  eventId: header("webhook-id"),
  about: {
    secret: "The verification token in the dashboard's webhook settings.",
    deadlineSeconds: 30,
    retries: "6 over 24 hours; none after a timeout.",
  },
};
