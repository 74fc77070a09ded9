import {
  forecast,
  isId,
  jobInputRecord,
  jobWork,
  MAX_RATE_PER_S,
  MIN_RATE_PER_S,
  newId,
  RelayError,
  replayJob,
} from "@anyhook/core";
import {
  countRunningJobs,
  EVENT_STATUSES,
  findReplay,
  insertReplay,
  listReplays,
  REPLAY_STATUSES,
  type ReplayRow,
} from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import { requireApp, routeOf } from "../apps/store.ts";
import { seesApp } from "../authorize.ts";
import { dryRun, dryRunFields, dryRunView, requireNoCursor } from "../events/dry-run.ts";
import { onlyUndelivered, requireReplayTarget, reserveReplays } from "../events/replay-rules.ts";
import {
  auditedSelection,
  selectionBody,
  selectionToActOn,
  selectsSome,
  withdrawIfKeysChanged,
} from "../events/selection.ts";
import { showWaitingFor, waitingForView } from "../events/view.ts";
import { invalid } from "../input/parse.ts";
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
    waitingFor: waitingForView.nullable().meta({ description: "What is holding it up, if anything." }),
    from: z.iso.datetime(),
    to: z.iso.datetime(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: "Replay" });
const oneReplay = z.object({ replay: replayView });

function showReplay(row: ReplayRow): z.input<typeof replayView> {
  const { id, appSlug, status, total, delivered, failed } = row;
  const times = { from: row.rangeFrom.toISOString(), to: row.rangeTo.toISOString() };
  return {
    id,
    appSlug,
    status,
    total,
    delivered,
    failed,
    waitingFor: showWaitingFor(row.waitingFor),
    ...times,
    createdAt: row.createdAt.toISOString(),
  };
}

async function requireReplay(caller: Caller, id: string) {
  const row = isId(id) && (await findReplay(caller.relay.db, caller.tenant.id, id));
  if (!row || !seesApp(caller, row.appId))
    throw new RelayError("not_found", "This account has no such replay.", "GET /replays lists them.");
  return { replay: showReplay(row) };
}

const replayInput = selectionBody.extend({
  ...dryRunFields,
  only_undelivered: onlyUndelivered,
  rate_per_s: z.number().min(MIN_RATE_PER_S).max(MAX_RATE_PER_S).optional(),
});
type ReplayInput = z.output<typeof replayInput>;

/** The destinations that a replay goes to, as replay_events.sql chooses them. */
function targetsOf({ destinations }: App, { destination_id: named, only_undelivered }: ReplayInput) {
  if (named) return destinations.filter(({ id }) => id === named);
  const sentTo = destinations.filter(({ kind }) => kind !== "pull");
  return only_undelivered && sentTo.length > 0 ? sentTo : destinations;
}

/** The request's selection, with what is particular to a replay, and the route that it would take. */
async function planReplay(caller: Caller, app: App, input: ReplayInput) {
  const given = await selectionToActOn(caller, app, input);
  const targets = targetsOf(app, input);
  const selection = {
    ...given,
    statuses: (given.statuses ?? EVENT_STATUSES).filter((status) => status !== "rejected"),
    destination: given.destination && { ...given.destination, orNeverHad: true },
    lackedBy: input.only_undelivered ? targets.map(({ id }) => id) : undefined,
  };
  return { selection, route: routeOf({ ...app, destinations: targets }) };
}

async function startReplay(caller: Caller, app: App, input: ReplayInput) {
  const { relay, tenant } = caller;
  if ((await countRunningJobs(relay.db, tenant.id, "replay")) >= MAX_RUNNING_REPLAYS) {
    const detail = `${MAX_RUNNING_REPLAYS} replays are running, which is the most that an account may have.`;
    throw new RelayError("rate_limited", detail, "Wait for one to end, or cancel one.");
  }
  const { selection, route } = await planReplay(caller, app, input);
  // Filters change which events count only where some are to be skipped.
  const { events: total, cursor } = await forecast(relay, selection, {
    route: selection.lackedBy && route,
    upperBound: true,
  });
  await reserveReplays(caller, total);

  const nowMs = relay.nowMs();
  const id = newId(nowMs);
  const row = {
    ...{ id, tenantId: tenant.id, appId: app.id, createdAt: new Date(nowMs), total, statuses: selection.statuses },
    rangeFrom: new Date(input.from ?? 0),
    rangeTo: new Date(input.to ?? nowMs + 1),
    destinationId: input.destination_id,
    onlyUndelivered: input.only_undelivered,
    ratePerS: input.rate_per_s,
    status: total === 0 ? ("done" as const) : ("running" as const),
    cursor: selection.afterId,
    endId: selection.beforeId,
  };
  const jobInput = { selection, unopenedBeforeId: cursor ?? undefined };
  await insertReplay(relay.db, row, jobInputRecord.seal(relay.keyring, tenant.id, id, jobInput));
  await withdrawIfKeysChanged(caller, app, input, () => replayJob.cancel(relay, tenant.id, id));
  caller.audit.made({ id, app: app.slug }, auditedSelection({ ...input, total }));
  const created = await requireReplay(caller, id);
  await relay.wake([jobWork(id)]);
  return created;
}

export const replayRangeRoutes = [
  route({
    method: "post",
    path: "/apps/{slug}/replay",
    summary: "Replay a selection of events, such as those received in a range of time",
    access: "operate",
    action: "replay.start",
    idempotent: true,
    body: replayInput,
    responses: {
      200: dryRunView.extend({
        deliveries: z.record(z.string(), z.int()).meta({ description: "For each destination id." }),
      }),
      202: oneReplay,
    },
    async handle(call) {
      const { body } = call;
      const app = await requireApp(call, call.params.slug);
      // Half a range is more likely a slip than a wish to replay everything on one side of it.
      if (!selectsSome({ ...body, from: undefined, to: undefined }) && !body.only_undelivered) {
        for (const field of ["from", "to"] as const) {
          if (body[field] === undefined) throw invalid(field, "is required, unless other fields select the events");
        }
      }
      if (!body.dry_run || body.destination_id) requireReplayTarget(app, body.destination_id);
      if (!body.dry_run) {
        requireNoCursor(body);
        return [202, await startReplay(call, app, body)];
      }
      const { selection, route } = await planReplay(call, app, body);
      return [200, await dryRun(call, selection, body.cursor, route)];
    },
  }),

  route({
    method: "get",
    path: "/replays",
    summary: "List the latest range replays",
    access: "monitor",
    responses: { 200: z.object({ replays: z.array(replayView) }) },
    async handle({ relay, tenant, rights }) {
      return [
        200,
        { replays: (await listReplays(relay.db, tenant.id, rights.appIds, MAX_LISTED_REPLAYS)).map(showReplay) },
      ];
    },
  }),

  route({
    method: "get",
    path: "/replays/{id}",
    summary: "Read a range replay's progress",
    access: "monitor",
    responses: { 200: oneReplay },
    handle: async (call) => [200, await requireReplay(call, call.params.id)],
  }),

  route({
    method: "post",
    path: "/replays/{id}/cancel",
    summary: "Stop a range replay, and take back the deliveries that have not begun",
    access: "operate",
    action: "replay.cancel",
    responses: { 200: oneReplay },
    async handle(call) {
      const { id } = call.params;
      const { replay } = await requireReplay(call, id);
      await replayJob.cancel(call.relay, call.tenant.id, id);
      call.audit.made({ app: replay.appSlug });
      return [200, await requireReplay(call, id)];
    },
  }),
];
