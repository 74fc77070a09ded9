import {
  advanceReplay,
  cancelReplay,
  countReplays,
  findReplay,
  findRouteById,
  type LeasedJob,
  type PickedEvents,
} from "@anyhook/db";
import { PLANS } from "../plans.ts";
import { jobWork, type Relay, type Work, wakeDestinations } from "../relay.ts";
import { routeStored } from "../route-stored.ts";
import { openRoute } from "../routing.ts";
import { after } from "../selection/candidates.ts";
import { scan } from "../selection/scan.ts";
import { inputOf, type JobDefinition, type JobInput, wakeJobs } from "./job.ts";

/** A replay has at most this many deliveries waiting, so that live events never queue behind all of it. */
const REPLAY_WINDOW_DELIVERIES = 256;

/** The release before kept a replay's selection in its row, and there a destination did not narrow it. */
async function inputFromRow({ db }: Relay, { tenantId, id }: LeasedJob): Promise<JobInput | null> {
  const row = await findReplay(db, tenantId as string, id);
  if (!row) return null;
  const { appId, statuses, eventType, endId } = row;
  return { selection: { tenantId: row.tenantId, appId, statuses, eventType: eventType ?? undefined, beforeId: endId } };
}

/** The next events of the selection, with today's filters and order keys applied. Null if the app has been deleted. */
async function pick(relay: Relay, input: JobInput, afterId: string, limit: number): Promise<PickedEvents | null> {
  const { selection, unopenedBeforeId } = input;
  const row = await findRouteById(relay.db, selection.appId);
  if (!row) return null;
  const found = await scan(relay, after(selection, afterId, "oldest"), { order: "oldest", limit });
  const foundIds = found.events.map(({ id }) => id);
  const routing = foundIds.length > 0 ? await routeStored(relay, openRoute(relay.keyring, row), foundIds) : undefined;
  // Routing opens a bounded number of bytes, so it may stop short.
  const lastRoutedId = routing && Object.keys(routing.events).at(-1);
  const ids = lastRoutedId ? foundIds.filter((id) => id <= lastRoutedId) : foundIds;
  const scannedTo = ids.length < foundIds.length ? (lastRoutedId as string) : found.cursor;
  const overcounted = found.ruledOutIds.filter((id) => id < (unopenedBeforeId ?? "") && id <= (scannedTo ?? id)).length;
  return { afterId, scannedTo, ids, routing, overcounted };
}

/** A range replay. Its place and counts are in its own row, which a trigger copies to the job. */
export const replayJob = {
  async step(relay, job) {
    const bounds = { windowDeliveries: REPLAY_WINDOW_DELIVERIES, quotas: PLANS };
    const counted = await advanceReplay(relay.db, job.id, bounds);
    if (!counted) return { endStatus: "done" };
    // Its deliveries wake the next step, as they start and end.
    if (counted.room <= 0 || !counted.scannedTo) return {};

    const input = inputOf(relay, job) ?? (await inputFromRow(relay, job));
    const picked = input && (await pick(relay, input, counted.scannedTo, counted.room));
    if (!picked) return {};
    const step = await advanceReplay(relay.db, job.id, { ...bounds, picked });
    if (!step) return { endStatus: "done" };
    await wakeDestinations(relay, step.destinationIds);
    if (picked.overcounted > 0) await countReplays(relay.db, job.tenantId as string, -picked.overcounted, null);
    return { more: step.room > 0 };
  },

  async cancel(relay, tenantId, id) {
    const { db } = relay;
    const unused = await cancelReplay(db, tenantId, id);
    if (unused > 0) await countReplays(db, tenantId, -unused, null);
    // Live events may have been waiting behind what was taken back.
    const replay = await findReplay(db, tenantId, id);
    const route = replay && (await findRouteById(db, replay.appId));
    await wakeDestinations(relay, route?.destinations.map((destination) => destination.id) ?? []);
  },
} satisfies JobDefinition;

/** The range replays that move on when these deliveries start or end. */
export function replaysBehind(leases: { replayId: string | null; attemptsSpent: number }[]): Work[] {
  const ids = leases.flatMap(({ replayId, attemptsSpent }) => (replayId && attemptsSpent === 0 ? [replayId] : []));
  return [...new Set(ids)].map(jobWork);
}

/** For when deliveries end without an attempt, which is what would have woken their replay. */
export const wakeReplaysOf = (relay: Relay, tenantId: string) => wakeJobs(relay, { type: "replay", tenantId });
