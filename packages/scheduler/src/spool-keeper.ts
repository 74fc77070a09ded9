import { drainSpool, type Relay, SECOND_MS, type Spool } from "@anyhook/core";
import { repeat } from "./repeat.ts";

const NODE_SPOOL_INTERVAL_MS = SECOND_MS;
/** How many file names are read at a time. */
const NODE_DRAIN_FILES = 20_000;

/** Brings the snapshot up to date and empties the spool. Each process does this for its own disk, whatever its roles. */
export async function keepSpool(relay: Relay, spool: Spool, signal?: AbortSignal): Promise<void> {
  // Apart, since a full disk stops the snapshot, and only draining makes room.
  const synced = spool.snapshot.sync(relay);
  await synced.catch(() => relay.db.query("select 1"));
  let after: string | null = "";
  do {
    after = await drainSpool(relay, spool, after, NODE_DRAIN_FILES, signal);
  } while (after && !signal?.aborted);
  await Promise.all([spool.depth(), synced]);
}

/** Returns a function that stops it. */
export function startSpoolKeeper(relay: Relay, spool: Spool): () => Promise<void> {
  const stopping = new AbortController();
  const stop = repeat("spool", NODE_SPOOL_INTERVAL_MS, relay.log, () => keepSpool(relay, spool, stopping.signal));
  return async () => {
    stopping.abort();
    await stop();
    const { events } = await spool.depth();
    if (events > 0) relay.log.warn({ events }, "events stay in the spool until a relay starts on this data directory");
  };
}
