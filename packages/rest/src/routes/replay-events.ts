import { PLANS, RelayError, routeStored, wakeDestinations } from "@anyhook/core";
import { type EventRow, oldestMissedEventIds, type ReplayRequest, replayEvents } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import { requireApp, requireAppById, routeOf } from "../apps/store.ts";
import { idRange } from "../events/filter.ts";
import { requireEvent } from "../events/find.ts";
import { DEFAULT_PAGE_EVENTS } from "../events/page.ts";
import { requireReplayTarget, reserveReplays, returnReplays } from "../events/replay-rules.ts";
import { count, id } from "../input/fields.ts";
import { time } from "../input/time.ts";
import { type Caller, route } from "../route.ts";

const MAX_REPLAY_FAILED_EVENTS = 100;

/** Returns how many events got a new delivery. */
async function replay(caller: Caller, app: App, eventIds: string[], to: ReplayRequest["to"]): Promise<number> {
  const { relay } = caller;
  await reserveReplays(caller, eventIds.length);
  const made = [];
  for (let rest = eventIds; rest.length > 0; ) {
    const routing = await routeStored(relay, routeOf(app), rest);
    const routed = routing ? Object.keys(routing.events) : rest;
    made.push(...(await replayEvents(relay.db, { appId: app.id, eventIds: routed, to, routing }, PLANS)));
    rest = routed.length > 0 ? rest.filter((id) => !routed.includes(id)) : [];
  }
  await wakeDestinations(
    relay,
    made.map((delivery) => delivery.destinationId),
  );
  const replayed = new Set(made.map((delivery) => delivery.eventId)).size;
  await returnReplays(caller, eventIds.length - replayed);
  return replayed;
}

function whyNotReplayed({ status, filteredIds }: EventRow, targetIds: string[]): RelayError {
  if (targetIds.every((id) => filteredIds?.includes(id))) {
    return new RelayError(
      "no_destination",
      "A filter keeps this event from every destination that it could go to.",
      "Change event_types, match or filter, then replay.",
    );
  }
  return status === "quota_exceeded"
    ? new RelayError(
        "quota_exceeded",
        "This month's quota has no room for the event.",
        "Replay it in the first 7 days of next month.",
      )
    : new RelayError("conflict", "The app changed a moment ago.", "Try again.");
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
      const app = await requireAppById(call, event.appId);
      requireReplayTarget(app, destinationId);

      if ((await replay(call, app, [event.id], destinationId ? { destinationId } : "all")) === 0) {
        const targetIds = destinationId ? [destinationId] : app.destinations.map(({ id }) => id);
        throw whyNotReplayed(await requireEvent(call, event.id), targetIds);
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
      const replayed = await replay(call, app, ids.slice(0, limit), "missing");
      return [200, { replayed, more: ids.length > limit }];
    },
  }),
];
