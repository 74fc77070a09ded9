import {
  after,
  BucketError,
  checkFailed,
  PLANS,
  RelayError,
  routeStored,
  scan,
  sentTo,
  wakeDestinations,
} from "@anyhook/core";
import { type EventRow, type ReplayRequest, replayEvents } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import { requireApp, requireAppById, routeOf } from "../apps/store.ts";
import { changesBetween } from "../audit/changes.ts";
import { requireEvent, requirePayload, unopenableAsNull } from "../events/find.ts";
import { onlyUndelivered, requireReplayTarget, reserveReplays, returnReplays } from "../events/replay-rules.ts";
import { idRange } from "../events/selection.ts";
import { count, id } from "../input/fields.ts";
import { time } from "../input/time.ts";
import { type Caller, route } from "../route.ts";

const DEFAULT_REPLAY_FAILED_EVENTS = 50;
const MAX_REPLAY_FAILED_EVENTS = 100;

/** Returns how many events got a new delivery. */
async function replay(
  caller: Caller,
  app: App,
  eventIds: string[],
  to: Pick<ReplayRequest, "destinationId" | "only">,
): Promise<number> {
  const { relay } = caller;
  await reserveReplays(caller, eventIds.length);
  const replayedIds = new Set<string>();
  try {
    for (let rest = eventIds; rest.length > 0; ) {
      const routing = await routeStored(relay, routeOf(app), rest);
      const routed = routing ? Object.keys(routing.events) : rest;
      const made = await replayEvents(relay.db, { appId: app.id, eventIds: routed, ...to, routing }, PLANS);
      for (const { eventId } of made) replayedIds.add(eventId);
      rest = routed.length > 0 ? rest.filter((id) => !routed.includes(id)) : [];
    }
  } catch (error) {
    // Filters need the bodies. A caller who tries until the bucket is back must not use up the month's replays.
    if (error instanceof BucketError) await returnReplays(caller, eventIds.length - replayedIds.size);
    throw error;
  }
  // Not only those that got a delivery: any open breaker among them is now due for a probe.
  await wakeDestinations(
    relay,
    sentTo(
      routeOf(app),
      app.destinations.map(({ id }) => id),
    ),
  );
  await returnReplays(caller, eventIds.length - replayedIds.size);
  return replayedIds.size;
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

async function refusalOfRejected(caller: Caller, event: EventRow): Promise<RelayError> {
  const payload = await requirePayload(caller, event).catch(unopenableAsNull);
  const [refused, mend] =
    checkFailed(payload?.rejection ?? "") === "address"
      ? ["The sender's address", "Add it to allowed_addresses"]
      : ["The event's signature", "Save the right provider secret"];
  const fix = `${mend}, then POST /apps/{slug}/reverify.`;
  return new RelayError("event_rejected", `${refused} was refused, so the event cannot be sent.`, fix);
}

const failedSelection = z.strictObject({ since: time.optional(), limit: count(MAX_REPLAY_FAILED_EVENTS).optional() });

export const replayEventRoutes = [
  route({
    method: "post",
    path: "/events/{id}/replay",
    summary: "Send an event again",
    access: "operate",
    action: "event.replay",
    idempotent: true,
    body: z.strictObject({ destination_id: id.optional(), only_undelivered: onlyUndelivered }),
    responses: {
      202: z.object({
        queued: z.boolean().meta({ description: "False where only_undelivered left nothing to send." }),
      }),
    },
    async handle(call) {
      const destinationId = call.body.destination_id;
      const event = await requireEvent(call, call.params.id);
      if (event.status === "rejected") throw await refusalOfRejected(call, event);
      const app = await requireAppById(call, event.appId);
      requireReplayTarget(app, destinationId);

      const only = call.body.only_undelivered ? "undelivered" : undefined;
      if ((await replay(call, app, [event.id], { destinationId, only })) > 0) {
        call.audit.made({ app: app.slug }, changesBetween({}, call.body));
        return [202, { queued: true }];
      }
      const unsent = await requireEvent(call, event.id);
      if (only && (await requireAppById(call, app.id)).version === app.version && unsent.status !== "quota_exceeded") {
        return [202, { queued: false }];
      }
      throw whyNotReplayed(unsent, destinationId ? [destinationId] : app.destinations.map(({ id }) => id));
    },
  }),

  route({
    method: "post",
    path: "/apps/{slug}/replay-failed",
    summary: "Send failed events, oldest first, to the destinations that lack them",
    access: "operate",
    action: "app.replay_failed",
    idempotent: true,
    query: failedSelection,
    body: failedSelection,
    responses: { 200: z.object({ replayed: z.int(), more: z.boolean() }) },
    async handle(call) {
      const { since, limit = DEFAULT_REPLAY_FAILED_EVENTS } = { ...call.query, ...call.body };
      const app = await requireApp(call, call.params.slug);
      requireReplayTarget(app);

      const range = idRange("since", since, "until", undefined);
      // Only those that some destination still lacks, so that asking again after a replay moves on.
      const failed = {
        ...range,
        tenantId: app.tenantId,
        appId: app.id,
        statuses: ["failed"] as const,
        missedOnly: true,
      };
      const ids: string[] = [];
      let cursor: string | null | undefined;
      while (cursor !== null && ids.length <= limit) {
        const found = await scan(call.relay, after(failed, cursor, "oldest"), { order: "oldest", limit: limit + 1 });
        ids.push(...found.events.map((event) => event.id));
        cursor = found.cursor;
      }
      const replayed = await replay(call, app, ids.slice(0, limit), { only: "missing" });
      call.audit.made({ id: app.id, name: app.name }, changesBetween({}, { replayed }));
      return [200, { replayed, more: ids.length > limit }];
    },
  }),
];
