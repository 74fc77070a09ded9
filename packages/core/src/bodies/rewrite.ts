// Rewriting blocks with only the events that still name them, under the first key. It is how erased bytes really go.
// A block keeps its id, so a database that is restored from a backup still finds its other events in the bucket.
import { setTimeout as sleep } from "node:timers/promises";
import {
  blocksWithStray,
  deleteEmptyBlock,
  doubtBlock,
  type LeasedBlock,
  lastStaleAt,
  leaseBlocks,
  type PlacedBlock,
  releaseBlock,
  replaceBlock,
  staleBlocksOfApp,
} from "@anyhook/db";
import { finishAll } from "../finish-all.ts";
import type { Relay } from "../relay.ts";
import { UnopenableError } from "../sealing/keyring.ts";
import { HOUR_MS, SECOND_MS } from "../units.ts";
import { type Entry, sealBlock } from "./block.ts";
import { deleteBlock, fetchBlock, putBlock } from "./bucket.ts";
import { openStoredBlock } from "./load.ts";

/** Far longer than a write to the bucket may take, so that two writes of one object never cross. */
export const BLOCK_LEASE_MS = 30 * SECOND_MS;
/** A Worker has six connections. */
export const BLOCKS_AT_ONCE = 5;
const UNOPENABLE_SKIP_MS = HOUR_MS;
const BUSY_WAIT = { ms: 200, times: 20 };

/** Null where no event is left, and the block has gone from the bucket. */
async function entriesToKeep(relay: Relay, block: LeasedBlock): Promise<Entry[] | null> {
  const isArchived = block.stage === "archived";
  if (block.eventIds.length === 0) {
    if (isArchived) await deleteBlock(relay, block.id);
    return null;
  }
  const contents = openStoredBlock(relay, block, isArchived ? await fetchBlock(relay, block.id) : block.sealed);
  const kept = new Set(block.eventIds);
  return [...contents].filter(([id]) => kept.has(id)).map(([id, request]) => ({ id, parts: [request] }));
}

/** Writes a block under its lease, and records that. Returns false if the lease was lost. */
export async function writeLeased(relay: Relay, block: PlacedBlock, record: () => Promise<boolean>): Promise<boolean> {
  if (block.stage !== "archived") return record();
  let isRecorded = false;
  try {
    await putBlock(relay, block.id, block.sealed);
    isRecorded = await record();
    return isRecorded;
  } finally {
    // A write that fails may still be on its way, so the lease is left to run out.
    if (!isRecorded) await doubtBlock(relay.db, block, BLOCK_LEASE_MS);
  }
}

async function rewrite(relay: Relay, block: LeasedBlock): Promise<boolean> {
  const entries = await entriesToKeep(relay, block).catch(async (error) => {
    await releaseBlock(relay.db, block, error instanceof UnopenableError ? UNOPENABLE_SKIP_MS : 0);
    throw error;
  });
  if (!entries) return deleteEmptyBlock(relay.db, block);
  const rewritten = { ...block, ...sealBlock(relay.keyring, block, entries) };
  return writeLeased(relay, rewritten, () => replaceBlock(relay.db, block, rewritten));
}

/** Says which blocks it could not rewrite. A fault of the bucket's is thrown, once the others are done. */
export async function rewriteBlocks(relay: Relay, ids: string[]) {
  const left = { busyIds: [] as string[], unopenable: [] as { id: string; cause: string }[] };
  await finishAll(
    (await leaseBlocks(relay.db, ids, BLOCK_LEASE_MS)).map(async (block) => {
      try {
        if (block.fence === null || !(await rewrite(relay, block))) left.busyIds.push(block.id);
      } catch (error) {
        if (!(error instanceof UnopenableError)) throw error;
        relay.log.error({ blockId: block.id, cause: error.message }, "a block could not be opened to be rewritten");
        left.unopenable.push({ id: block.id, cause: error.message });
      }
    }),
  );
  return left;
}

/** Rewrites the blocks that hold an erased event, waiting for any that is being written. Returns whether its bytes are gone. */
export async function purgeEvent(relay: Relay, event: { appId: string; id: string }): Promise<boolean> {
  let ids = await blocksWithStray(relay.db, event.appId, event.id);
  for (let waits = 0; ids.length > 0 && waits <= BUSY_WAIT.times; waits++) {
    if (waits > 0) await sleep(BUSY_WAIT.ms);
    const { busyIds, unopenable } = await rewriteBlocks(relay, ids.slice(0, BLOCKS_AT_ONCE));
    if (unopenable.length > 0) return false;
    ids = [...ids.slice(BLOCKS_AT_ONCE), ...busyIds];
  }
  return ids.length === 0;
}

/** How far the rewriting that ends an erasure has come. Blocks that become stale later are not its work. */
export interface Purge {
  staleBy: string;
  unopenableIds: string[];
}

/** Null where none of the app's blocks holds bytes of an erased event. */
export async function beginPurge({ db }: Relay, appId: string): Promise<Purge | null> {
  const staleBy = await lastStaleAt(db, appId);
  return staleBy ? { staleBy, unopenableIds: [] } : null;
}

export async function continuePurge(relay: Relay, appId: string, { staleBy, unopenableIds }: Purge) {
  const ids = await staleBlocksOfApp(relay.db, appId, staleBy, unopenableIds, BLOCKS_AT_ONCE);
  if (ids.length === 0) return null;
  const { busyIds, unopenable } = await rewriteBlocks(relay, ids);
  const purge = { staleBy, unopenableIds: [...unopenableIds, ...unopenable.map(({ id }) => id)] };
  return { purge, isWaiting: busyIds.length === ids.length };
}
