import { body, bodyId, firstOf } from "../fields.ts";
import type { Message } from "../message.ts";
import type { Provider } from "../provider.ts";
import { echo } from "../replies.ts";
import { secretInBody } from "../schemes/in-body.ts";

export const microsoftGraph: Provider = {
  name: "microsoft-graph",
  title: "Microsoft Graph",
  scheme: secretInBody(
    "clientState",
    "the secret itself, in the `clientState` of every notification",
    (message) => message.items("value")?.map((item) => item.string("clientState")) ?? [],
  ),
  detect: (message) =>
    message.body.length === 0
      ? !!validationToken(message)
      : !!message.at("value.0.subscriptionId") &&
        !!(message.at("value.0.changeType") ?? message.at("value.0.lifecycleEvent")),
  batch: "value",
  eventType: firstOf(body("changeType"), body("lifecycleEvent")),
  eventId: bodyId("id"),
  handshake: {
    description: "A POST gets its `validationToken` back.",
    unsigned: (message) => echo(validationToken(message)),
  },
  about: {
    secret: "The `clientState` you created the subscription with.",
    deadlineSeconds: 3,
    retries: "For 4 hours.",
    notes:
      "The secret is in the body, so whoever can read events can read it. `validationTokens` are left to your handler.",
  },
};

function validationToken(message: Message): string | null | undefined {
  return message.query()?.get("validationToken");
}
