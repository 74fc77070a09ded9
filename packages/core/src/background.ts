import {
  dueDestinations,
  failHeld,
  pruneApp,
  pruneTenants,
  recordSweep,
  retireDestination,
  unfinishedReplays,
} from "@anyhook/db";
import { stepAlerts } from "./alerts.ts";
import { PLANS } from "./plans.ts";
import { type Job, type Relay, wakeDestinations } from "./relay.ts";
import { stepReplay } from "./replay.ts";

/** The rest are found by the next poll. */
const DUE_DESTINATIONS_PER_LOOK = 1000;
const REPLAYS_PER_SWEEP = 100;
/** One step removes no more, so that it holds its locks briefly. */
export const PRUNE_BATCH_ROWS = 500;

/** One bounded step of each kind of clean-up. True if there may be more. */
async function stepPrune({ db }: Relay): Promise<boolean> {
  const found = [
    await retireDestination(db, null, PRUNE_BATCH_ROWS),
    await failHeld(db, PLANS, PRUNE_BATCH_ROWS),
    await pruneTenants(db, PRUNE_BATCH_ROWS),
    await pruneApp(db, PLANS, PRUNE_BATCH_ROWS),
  ];
  return found.includes(true);
}

export async function wakeDueDestinations(relay: Relay, skipTenantIds?: string[]): Promise<void> {
  await wakeDestinations(relay, await dueDestinations(relay.db, DUE_DESTINATIONS_PER_LOOK, skipTenantIds));
}

/** All the work besides deliveries that the database may hold, so that no lost wake-up matters for long. */
export async function backgroundWork({ db }: Relay): Promise<Job[]> {
  const replayIds = await unfinishedReplays(db, REPLAYS_PER_SWEEP);
  await recordSweep(db);
  return [{ kind: "alerts" }, ...replayIds.map((id): Job => ({ kind: "replay", id })), { kind: "prune" }];
}

/** One bounded step. True if another should follow at once. */
export function stepJob(relay: Relay, work: Job): Promise<boolean> {
  if (work.kind === "replay") return stepReplay(relay, work.id);
  return work.kind === "alerts" ? stepAlerts(relay) : stepPrune(relay);
}
