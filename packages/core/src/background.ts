import {
  advanceReplay,
  dueDestinations,
  pruneApp,
  pruneTenants,
  retireDestination,
  unfinishedReplays,
} from "@anyhook/db";
import {
  DUE_DESTINATIONS_PER_LOOK,
  PRUNE_BATCH_ROWS,
  REPLAY_SCAN_EVENTS,
  REPLAY_WINDOW_DELIVERIES,
  REPLAYS_PER_SWEEP,
} from "./limits.ts";
import { PLANS } from "./plans.ts";
import { type Relay, type Work, wakeDestinations } from "./relay.ts";

/** One bounded step of a range replay. The next is woken by its deliveries, or here if it found none. */
export async function stepReplay(relay: Relay, id: string): Promise<void> {
  const { destinationIds, more } = await advanceReplay(
    relay.db,
    id,
    REPLAY_WINDOW_DELIVERIES,
    REPLAY_SCAN_EVENTS,
    PLANS,
  );
  await wakeDestinations(relay, destinationIds);
  if (more) await relay.wake([{ kind: "replay", id }]);
}

/** The range replays that move on when these deliveries start or end. */
export function replaysBehind(leases: { replayId: string | null; attemptNumber: number }[]): Work[] {
  const ids = leases.flatMap(({ replayId, attemptNumber }) => (replayId && attemptNumber === 1 ? [replayId] : []));
  return [...new Set(ids)].map((id) => ({ kind: "replay", id }));
}

/** One bounded step of each kind of clean-up. True if there may be more. */
export async function stepPrune({ db }: Relay): Promise<boolean> {
  const found = [
    await retireDestination(db, null, PRUNE_BATCH_ROWS),
    await pruneTenants(db, PRUNE_BATCH_ROWS),
    await pruneApp(db, PLANS, PRUNE_BATCH_ROWS),
  ];
  return found.includes(true);
}

export async function wakeDueDestinations(relay: Relay): Promise<void> {
  await wakeDestinations(relay, await dueDestinations(relay.db, DUE_DESTINATIONS_PER_LOOK));
}

/** Wakes all the work that the database holds, so that no lost wake-up matters for long. */
export async function sweep(relay: Relay): Promise<void> {
  await wakeDueDestinations(relay);
  const replayIds = await unfinishedReplays(relay.db, REPLAYS_PER_SWEEP);
  await relay.wake([...replayIds.map((id): Work => ({ kind: "replay", id })), { kind: "prune" }]);
}
