import { body, bodyId, dotted } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { hmac } from "../schemes/hmac.ts";
import { pairs } from "../schemes/layouts.ts";

export const paddle: Provider = {
  name: "paddle",
  title: "Paddle Billing",
  scheme: hmac({
    header: "paddle-signature",
    layout: pairs({ time: "ts", signature: "h1", separator: ";", repeats: true }),
    signs: "{timestamp}:{body}",
    time: { seconds: 300, pastOnly: true },
  }),
  secretShape: {
    pattern: /^pdl_ntfset_\S+$/,
    problem: "must be the destination's secret key, which starts with pdl_ntfset_",
  },
  knownBy: ["paddle-signature"],
  eventType: body("event_type"),
  // A retry keeps both. A replay that a person asks for is a new notification of the same event.
  eventId: dotted(bodyId("event_id"), bodyId("notification_id")),
  about: {
    secret: "The notification destination's secret key (`pdl_ntfset_…`), under Developer tools, Notifications.",
    deadlineSeconds: 5,
    retries: "60 over 3 days; 3 in 15 minutes in the sandbox.",
    sdk: "@paddle/paddle-node-sdk",
    notes: "Paddle's SDK allows only 5 s, which a slightly wrong clock exceeds. Set `tolerance_s` to 5 to match it.",
  },
};
