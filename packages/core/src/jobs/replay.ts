import { advanceReplay, cancelReplay, countReplays, findReplay, findRouteById } from "@anyhook/db";
import { PLANS } from "../plans.ts";
import { jobWork, type Relay, type Work, wakeDestinations } from "../relay.ts";
import { routeStored } from "../route-stored.ts";
import { openRoute } from "../routing.ts";
import { type JobDefinition, wakeJobs } from "./job.ts";

/** A replay has at most this many deliveries waiting, so that live events never queue behind all of it. */
const REPLAY_WINDOW_DELIVERIES = 256;
/** One step looks at no more, however few of them match. */
const REPLAY_SCAN_EVENTS = 5000;

/** A range replay. Its place and counts are in its own row, which a trigger copies to the job. */
export const replayJob = {
  async step(relay, { id }) {
    const bounds = { windowDeliveries: REPLAY_WINDOW_DELIVERIES, maxScanned: REPLAY_SCAN_EVENTS, quotas: PLANS };
    let step = await advanceReplay(relay.db, id, bounds);
    if (step?.unroutedIds.length) {
      const row = await findRouteById(relay.db, step.appId);
      const routing = row ? await routeStored(relay, openRoute(relay.keyring, row), step.unroutedIds) : undefined;
      step = await advanceReplay(relay.db, id, { ...bounds, routing });
    }
    if (!step) return { endStatus: "done" };
    await wakeDestinations(relay, step.destinationIds);
    // Otherwise its deliveries wake the next step, as they start and end.
    return { more: step.more || step.unroutedIds.length > 0 };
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
