import { body, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";

export const todoist: Provider = {
  name: "todoist",
  title: "Todoist",
  scheme: hmac({ header: "x-todoist-hmac-sha256", encoding: "base64" }),
  knownBy: ["x-todoist-hmac-sha256"],
  eventType: body("event_name"),
  eventId: header("x-todoist-delivery-id"),
  about: { secret: "The app's client secret.", secondHand: true },
};
