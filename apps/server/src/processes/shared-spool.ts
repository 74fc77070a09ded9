import type { Relay, Spool } from "@anyhook/core";
import { repeat } from "@anyhook/scheduler/repeat";
import { startSpoolKeeper } from "@anyhook/scheduler/spool-keeper";
import { isMember, onPrimary } from "./member.ts";

/** The spool can pass its bound by what the other processes write in this time. */
const RECOUNT_INTERVAL_MS = 100;
/** A long spool is slow to list, so it is counted less often. */
const RECOUNT_PAUSE_MS_PER_EVENT = 0.02;

function startRecounting({ log }: Relay, spool: Spool): () => Promise<void> {
  let dueAt = 0;
  return repeat("count the spool", RECOUNT_INTERVAL_MS, log, async () => {
    if (performance.now() < dueAt) return;
    const { events } = await spool.depth();
    dueAt = performance.now() + events * RECOUNT_PAUSE_MS_PER_EVENT;
  });
}

/**
 * Members share one spool. Each counts what the others wrote, and the primary picks one to drain it, so that no event
 * is stored several times over. Returns a function that stops this process's part.
 */
export function takePartInSpool(relay: Relay, spool: Spool): () => Promise<unknown> {
  // A store that other machines fill too has its own way to be counted.
  if (!isMember || spool.options.isShared) return startSpoolKeeper(relay, spool);
  const stops = [startRecounting(relay, spool)];
  const stopListening = onPrimary("keep spool", () => stops.push(startSpoolKeeper(relay, spool)));
  return () => {
    stopListening();
    return Promise.all(stops.map((stop) => stop()));
  };
}
