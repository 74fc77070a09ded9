import { idBoundary, isId, jobWork, newId, RelayError, replayJob } from "@anyhook/core";
import {
  countEvents,
  countRunningReplays,
  EVENT_STATUSES,
  findReplay,
  insertReplay,
  listReplays,
  REPLAY_STATUSES,
  type ReplayRow,
} from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { MAX_RATE_PER_S, MIN_RATE_PER_S } from "../apps/destination-options.ts";
import { requireApp } from "../apps/store.ts";
import { idRange } from "../events/filter.ts";
import { requireReplayTarget, reserveReplays } from "../events/replay-rules.ts";
import { eventType, id, statuses } from "../input/fields.ts";
import { time } from "../input/time.ts";
import { type Caller, route } from "../route.ts";

const MAX_LISTED_REPLAYS = 100;
/** For each account. */
const MAX_RUNNING_REPLAYS = 20;

const replayView = z
  .object({
    id: z.string(),
    appSlug: z.string(),
    status: z.enum(REPLAY_STATUSES),
    total: z.int(),
    delivered: z.int().meta({ description: "Events whose first attempt succeeded at every destination." }),
    failed: z.int().meta({ description: "Events whose first attempt failed somewhere. They are retried as usual." }),
    from: z.iso.datetime(),
    to: z.iso.datetime(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: "Replay" });
const oneReplay = z.object({ replay: replayView });

function showReplay(row: ReplayRow): z.input<typeof replayView> {
  const { id, appSlug, status, total, delivered, failed } = row;
  const times = { from: row.rangeFrom.toISOString(), to: row.rangeTo.toISOString() };
  return { id, appSlug, status, total, delivered, failed, ...times, createdAt: row.createdAt.toISOString() };
}

async function requireReplay({ relay, tenant }: Caller, id: string) {
  const row = isId(id) && (await findReplay(relay.db, tenant.id, id));
  if (!row) throw new RelayError("not_found", "This account has no such replay.", "GET /replays lists them.");
  return { replay: showReplay(row) };
}

export const replayRangeRoutes = [
  route({
    method: "post",
    path: "/apps/{slug}/replay",
    summary: "Replay the events received in a range of time",
    access: "write",
    body: z.strictObject({
      from: time,
      to: time,
      status: statuses.optional(),
      event_type: eventType.optional(),
      destination_id: id.optional(),
      rate_per_s: z.number().min(MIN_RATE_PER_S).max(MAX_RATE_PER_S).optional(),
      dry_run: z.boolean().optional(),
    }),
    responses: { 200: z.object({ matched: z.int() }), 202: oneReplay },
    async handle(call) {
      const { relay, tenant, body } = call;
      const nowMs = relay.nowMs();
      const range = idRange("from", body.from, "to", body.to);
      const app = await requireApp(call, call.params.slug);
      if (!body.dry_run || body.destination_id) requireReplayTarget(app, body.destination_id);

      const wanted = (body.status ?? EVENT_STATUSES).filter((status) => status !== "rejected");
      // What arrives from now on is delivered anyway, and would keep the replay from ending.
      const endId = idBoundary(Math.min(body.to, nowMs + 1));
      const selection = { tenantId: tenant.id, appId: app.id, statuses: wanted, eventType: body.event_type };
      const total = await countEvents(relay.db, { ...selection, ...range, beforeId: endId });
      if (body.dry_run) return [200, { matched: total }];

      if ((await countRunningReplays(relay.db, tenant.id)) >= MAX_RUNNING_REPLAYS) {
        const detail = `${MAX_RUNNING_REPLAYS} replays are running, which is the most that an account may have.`;
        throw new RelayError("rate_limited", detail, "Wait for one to end, or cancel one.");
      }
      await reserveReplays(call, total);
      const replayId = newId(nowMs);
      await insertReplay(relay.db, {
        ...selection,
        id: replayId,
        createdAt: new Date(nowMs),
        rangeFrom: new Date(body.from),
        rangeTo: new Date(body.to),
        destinationId: body.destination_id,
        ratePerS: body.rate_per_s,
        status: total === 0 ? "done" : "running",
        total,
        cursor: range.afterId,
        endId,
      });
      const created = await requireReplay(call, replayId);
      await relay.wake([jobWork(replayId)]);
      return [202, created];
    },
  }),

  route({
    method: "get",
    path: "/replays",
    summary: "List the latest range replays",
    access: "read",
    responses: { 200: z.object({ replays: z.array(replayView) }) },
    async handle({ relay, tenant }) {
      return [200, { replays: (await listReplays(relay.db, tenant.id, MAX_LISTED_REPLAYS)).map(showReplay) }];
    },
  }),

  route({
    method: "get",
    path: "/replays/{id}",
    summary: "Read a range replay's progress",
    access: "read",
    responses: { 200: oneReplay },
    handle: async (call) => [200, await requireReplay(call, call.params.id)],
  }),

  route({
    method: "post",
    path: "/replays/{id}/cancel",
    summary: "Stop a range replay, and take back the deliveries that have not begun",
    access: "write",
    responses: { 200: oneReplay },
    async handle(call) {
      const { id } = call.params;
      if (isId(id)) await replayJob.cancel(call.relay, call.tenant.id, id);
      return [200, await requireReplay(call, id)];
    },
  }),
];
