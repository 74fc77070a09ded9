import { body, firstOf, header } from "../fields.ts";
import type { Provider } from "../provider.ts";

/** How an event is read when nothing is known about its sender. */
export const generic = {
  name: "generic",
  eventType: firstOf(body("type"), body("event"), body("event_type")),
  eventId: header("idempotency-key"),
  reply: { description: "200 with the event's id.", to: () => null },
} satisfies Partial<Provider>;
