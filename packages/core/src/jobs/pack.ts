// Keeps the blocks: rewrites stale ones, and packs the requests of events that ended long ago into full ones.
import { type BlockStage, beginBlock, moveIntoBlock, nextToPack, staleBlocks } from "@anyhook/db";
import { type Entry, fillBlocks, newBlockId, sealBlock } from "../bodies/block.ts";
import { putBlock } from "../bodies/bucket.ts";
import { loadBodies } from "../bodies/load.ts";
import { BLOCK_LEASE_MS, BLOCKS_AT_ONCE, rewriteBlocks } from "../bodies/rewrite.ts";
import { mayWriteBlocks } from "../bodies/upgrade-window.ts";
import { idBoundary } from "../ids.ts";
import type { Relay } from "../relay.ts";
import { unlessUnopenable } from "../sealing/keyring.ts";
import { HOUR_MS, MIB } from "../units.ts";
import type { JobDefinition } from "./job.ts";

/** With the requests' headers, these bodies fill about three blocks. */
const STEP = { lookedAt: 200, events: 2000, bytes: 2.5 * MIB };
/** The blocks that they come from hold other events too. */
const STEP_OPENED_BYTES = 4 * MIB;

/** A pass goes through all that is not packed yet, oldest first. */
interface Pass {
  startedAtMs: number;
  /** Absent once it has ended. */
  afterId?: string;
}

/** Time between passes lets a quiet app's events gather, so that its blocks hold more than one. */
const passIntervalMs = (archiveAfterMs: number) => Math.min(archiveAfterMs / 24, HOUR_MS);

async function writeBlock(relay: Relay, app: { tenantId: string; appId: string }, entries: Entry[], endedBy: Date) {
  const stage: BlockStage = relay.bucket ? "archived" : "packed";
  const place = { id: newBlockId((entries[0] as Entry).id), ...app, stage };
  const block = sealBlock(relay.keyring, place, entries);
  await beginBlock(relay.db, { ...place, ...block }, BLOCK_LEASE_MS);
  if (relay.bucket) await putBlock(relay, block.id, block.sealed);
  await moveIntoBlock(relay.db, block, endedBy);
}

/** Returns where to carry on, or undefined at the end of the pass. */
async function packNext(relay: Relay, afterId: string, endedBy: Date): Promise<string | undefined> {
  const stages: BlockStage[] = relay.bucket ? ["committed", "packed"] : ["committed"];
  const { lookedTo, tenantId, appId, events } = await nextToPack(relay.db, { afterId, endedBy, stages }, STEP);
  if (!events) return lookedTo ?? undefined;

  const bodies = await loadBodies(relay, tenantId, events, STEP_OPENED_BYTES);
  // A request that does not open stays where it is.
  const entries = bodies.events.flatMap(
    ({ id }) => unlessUnopenable(() => ({ id, parts: [bodies.encoded(id)] })) ?? [],
  );
  const writes: Promise<void>[] = [];
  for (const ofBlock of fillBlocks(entries, "packed")) {
    const write = writeBlock(relay, { tenantId, appId }, ofBlock, endedBy);
    writes.push(write);
    // Compressing holds the thread, so requests get a turn between blocks.
    await Promise.race([write.catch(() => {}), new Promise((resolve) => setTimeout(resolve))]);
  }
  for (const result of await Promise.allSettled(writes)) if (result.status === "rejected") throw result.reason;
  return lookedTo ?? undefined;
}

export const packJob: JobDefinition = {
  async step(relay, job) {
    if (!(await mayWriteBlocks(relay))) return {};
    const staleIds = await staleBlocks(relay.db, BLOCKS_AT_ONCE);
    if (staleIds.length > 0) await rewriteBlocks(relay, staleIds);

    const { archiveAfterMs } = relay.settings;
    const last = job.state as Partial<Pass>;
    const isDue = relay.nowMs() - (last.startedAtMs ?? 0) >= passIntervalMs(archiveAfterMs);
    const pass = !last.afterId && isDue ? { startedAtMs: relay.nowMs(), afterId: idBoundary(0) } : (last as Pass);
    const afterId = pass.afterId && (await packNext(relay, pass.afterId, new Date(pass.startedAtMs - archiveAfterMs)));
    return { more: Boolean(afterId) || staleIds.length === BLOCKS_AT_ONCE, state: { ...pass, afterId } };
  },
};
