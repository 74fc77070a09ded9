import { drainSpool, type Relay, S3Error, SECOND_MS, type Spool } from "@anyhook/core";
import { repeat } from "./repeat.ts";

const NODE_SPOOL_INTERVAL_MS = SECOND_MS;
/** Each look at a bucket is a request that costs money. */
const BUCKET_SPOOL_INTERVAL_MS = 5 * SECOND_MS;
/** A process that has not been restarted yet may write to the former spool after it was found empty. */
const EMPTY_FORMER_SPOOL_INTERVAL_MS = 300 * SECOND_MS;
/** How many file names are read at a time. */
const NODE_DRAIN_FILES = 20_000;

/** Returns whether nothing is left. */
async function drainAll(relay: Relay, spool: Spool, signal?: AbortSignal): Promise<boolean> {
  let after: string | null = "";
  do {
    after = await drainSpool(relay, spool, after, NODE_DRAIN_FILES, signal);
  } while (after && !signal?.aborted);
  return after === null;
}

/** Brings the snapshot up to date and empties the spool. Each process does this, whatever its roles. */
export async function keepSpool(relay: Relay, spool: Spool, signal?: AbortSignal): Promise<void> {
  // Apart, since a full disk stops the snapshot, and only draining makes room.
  const synced = spool.snapshot.sync(relay);
  await synced.catch(async () => {
    // If the database is away, the other processes are filling the spool too.
    if (spool.options.isShared) await spool.recount();
    await relay.db.query("select 1");
  });
  await drainAll(relay, spool, signal);
  await Promise.all([spool.depth(), synced]);
}

/** Returns a function that stops it. */
export function startSpoolKeeper(relay: Relay, spool: Spool): () => Promise<void> {
  const stopping = new AbortController();
  const intervalMs = spool.options.isShared ? BUCKET_SPOOL_INTERVAL_MS : NODE_SPOOL_INTERVAL_MS;
  const stop = repeat("spool", intervalMs, relay.log, () => keepSpool(relay, spool, stopping.signal));
  return async () => {
    stopping.abort();
    await stop();
    // Any other process drains a spool in the bucket.
    if (spool.options.isShared) return;
    const { events } = await spool.depth();
    if (events > 0) relay.log.warn({ events }, "events stay in the spool until a relay starts on this data directory");
  };
}

/** Empties a spool that this process does not write to. Returns a function that stops it. */
export function startDrainingFormerSpool(relay: Relay, spool: Spool): () => Promise<void> {
  const stopping = new AbortController();
  let nextLookAtMs = 0;
  const stop = repeat("former spool", BUCKET_SPOOL_INTERVAL_MS, relay.log, async () => {
    if (relay.nowMs() < nextLookAtMs) return;
    // A bucket that may not be listed has never held a spool.
    const isEmpty = await drainAll(relay, spool, stopping.signal).catch((error) =>
      error instanceof S3Error && error.isRefusal ? true : Promise.reject(error),
    );
    if (isEmpty) nextLookAtMs = relay.nowMs() + EMPTY_FORMER_SPOOL_INTERVAL_MS;
  });
  return () => {
    stopping.abort();
    return stop();
  };
}
