import { DEFAULT_PAGE_EVENTS, MAX_REPLAY_FAILED_EVENTS, PLANS, RelayError, wakeDestinations } from "@anyhook/core";
import { oldestMissedEventIds, type ReplayRequest, replayEvents } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireApp, requireAppById } from "../apps/store.ts";
import { idRange } from "../events/filter.ts";
import { requireEvent } from "../events/find.ts";
import { requireReplayTarget, reserveReplays, returnReplays } from "../events/replay-rules.ts";
import { count, id } from "../input/fields.ts";
import { time } from "../input/time.ts";
import { type Caller, route } from "../route.ts";

/** Returns how many events got a new delivery. */
async function replay(caller: Caller, request: ReplayRequest): Promise<number> {
  const { relay } = caller;
  await reserveReplays(caller, request.eventIds.length);
  const made = await replayEvents(relay.db, request, PLANS);
  await wakeDestinations(
    relay,
    made.map((delivery) => delivery.destinationId),
  );
  const replayed = new Set(made.map((delivery) => delivery.eventId)).size;
  await returnReplays(caller, request.eventIds.length - replayed);
  return replayed;
}

const failedSelection = z.strictObject({ since: time.optional(), limit: count(MAX_REPLAY_FAILED_EVENTS).optional() });

export const replayEventRoutes = [
  route({
    method: "post",
    path: "/events/{id}/replay",
    summary: "Send an event again",
    access: "write",
    body: z.strictObject({ destination_id: id.optional() }),
    responses: { 202: z.object({ queued: z.literal(true) }) },
    async handle(call) {
      const destinationId = call.body.destination_id;
      const event = await requireEvent(call, call.params.id);
      if (event.status === "rejected") {
        const fix = "Save the right provider secret, then POST /apps/{slug}/reverify.";
        throw new RelayError("event_rejected", "The event's signature was refused, so it cannot be sent.", fix);
      }
      requireReplayTarget(await requireAppById(call, event.appId), destinationId);

      const to = destinationId ? { destinationId } : "all";
      if ((await replay(call, { appId: event.appId, eventIds: [event.id], to })) === 0) {
        throw event.status === "quota_exceeded"
          ? new RelayError(
              "quota_exceeded",
              "This month's quota has no room for the event.",
              "Replay it in the first 7 days of next month.",
            )
          : new RelayError("conflict", "The event or its destination was deleted a moment ago.");
      }
      return [202, { queued: true }];
    },
  }),

  route({
    method: "post",
    path: "/apps/{slug}/replay-failed",
    summary: "Send failed events, oldest first, to the destinations that lack them",
    access: "write",
    query: failedSelection,
    body: failedSelection,
    responses: { 200: z.object({ replayed: z.int(), more: z.boolean() }) },
    async handle(call) {
      const { since, limit = DEFAULT_PAGE_EVENTS } = { ...call.query, ...call.body };
      const app = await requireApp(call, call.params.slug);
      requireReplayTarget(app);

      const range = idRange("since", since, "until", undefined);
      const filter = { ...range, tenantId: app.tenantId, appId: app.id, statuses: ["failed"] as const };
      const ids = await oldestMissedEventIds(call.relay.db, filter, limit + 1);
      const replayed = await replay(call, { appId: app.id, eventIds: ids.slice(0, limit), to: "missing" });
      return [200, { replayed, more: ids.length > limit }];
    },
  }),
];
