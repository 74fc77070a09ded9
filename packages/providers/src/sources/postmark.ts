import { body, header } from "../fields.ts";
import type { Provider } from "../provider.ts";
import { basicAuth } from "../schemes/credential.ts";

export const postmark: Provider = {
  name: "postmark",
  title: "Postmark",
  scheme: basicAuth,
  knownBy: ["x-pm-webhook-trace-id"],
  eventType: body("RecordType"),
  eventId: header("x-pm-webhook-trace-id"),
  about: {
    secret: "`username:password`, as you put them in the webhook's URL or settings.",
    secondHand: true,
    retries: "On a schedule that differs by type.",
  },
};
