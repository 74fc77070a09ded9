import { drainSpool, type Relay, SECOND_MS } from "@anyhook/core";
import { countUse, endWindow } from "@anyhook/db";

/** Each file costs an invocation subrequests, so another invocation takes the rest. */
const WORKERS_DRAIN_FILES = 500;
/** A drain that died keeps the others waiting this long. One that takes longer is joined by a second, which is harmless. */
const DRAIN_TURN_MS = 30 * SECOND_MS;
const DRAIN_TURN_KEY = new TextEncoder().encode("spool drain");

/**
 * Moves a part of the spool into the database. An outage leaves a message for each of its seconds, and they take
 * turns: together they would all read and insert the same events, and slow down the ingest of new ones.
 */
export async function drain(relay: Relay, after: string): Promise<void> {
  const { db, spool } = relay;
  if (!spool || (await spool.store.list("events", "", 1)).length === 0) return;
  const { used } = await countUse(db, DRAIN_TURN_KEY, DRAIN_TURN_MS);
  // It asks again from the start, as only that message is delayed.
  if (used > 1) return relay.wake([{ kind: "spool" }]);

  const next = await drainSpool(relay, spool, after, WORKERS_DRAIN_FILES).finally(() => endWindow(db, DRAIN_TURN_KEY));
  if (next) await relay.wake([{ kind: "spool", after: next }]);
  // The message then comes back, a bounded number of times.
  if (next === "") throw new Error("some spooled events must wait");
}
