// Keeps the blocks: rewrites stale ones, and packs the requests of events that ended long ago into full ones.
import { type BlockStage, beginBlock, moveIntoBlock, nextToPack, skipBlocks, staleBlocks } from "@anyhook/db";
import { type Entry, fillBlocks, newBlockId, sealBlock } from "../bodies/block.ts";
import { BucketError } from "../bodies/bucket.ts";
import { loadBodies } from "../bodies/load.ts";
import { BLOCK_LEASE_MS, BLOCKS_AT_ONCE, rewriteBlocks, writeLeased } from "../bodies/rewrite.ts";
import { isPastUpgradeWindow } from "../bodies/upgrade-window.ts";
import { finishAll } from "../finish-all.ts";
import { idBoundary } from "../ids.ts";
import { faultOf } from "../log.ts";
import type { Relay } from "../relay.ts";
import { unlessUnopenable } from "../sealing/keyring.ts";
import { HOUR_MS, MIB, SECOND_MS } from "../units.ts";
import type { JobDefinition, Step } from "./job.ts";

/** With the requests' headers, these bodies fill about three blocks. */
const STEP = { lookedAt: 200, events: 2000, bytes: 2.5 * MIB };
/** The blocks that they come from hold other events too. */
const STEP_OPENED_BYTES = 4 * MIB;
/** How long the bucket is left alone after it has failed. */
const REST = { sweeps: 12, longestMs: 60 * SECOND_MS };
const restMsOf = ({ settings }: Relay) => Math.min(REST.sweeps * settings.sweepIntervalMs, REST.longestMs);

/** A pass goes through all that is not packed yet, oldest first. */
interface Pass {
  startedAtMs: number;
  /** Absent once it has ended. */
  afterId?: string;
}

/** health_figures.sql reads `restsUntilMs`, which stays until a step has succeeded. */
type State = Partial<Pass> & { restsUntilMs?: number };

/** Time between passes lets a quiet app's events gather, so that its blocks hold more than one. */
const passIntervalMs = (archiveAfterMs: number) => Math.min(archiveAfterMs / 24, HOUR_MS);

async function writeBlock(relay: Relay, app: { tenantId: string; appId: string }, entries: Entry[], endedBy: Date) {
  const stage: BlockStage = relay.bucket ? "archived" : "packed";
  const place = { id: newBlockId((entries[0] as Entry).id), ...app, stage };
  const block = { ...place, ...sealBlock(relay.keyring, place, entries) };
  if (await beginBlock(relay.db, block, BLOCK_LEASE_MS))
    await writeLeased(relay, block, () => moveIntoBlock(relay.db, block, endedBy));
}

/** Returns where to carry on, or undefined at the end of the pass. */
async function packNext(relay: Relay, afterId: string, endedBy: Date): Promise<string | undefined> {
  const stages: BlockStage[] = relay.bucket ? ["committed", "packed"] : ["committed"];
  const { lookedTo, tenantId, appId, events } = await nextToPack(relay.db, { afterId, endedBy, stages }, STEP);
  if (!events) return lookedTo ?? undefined;

  const bodies = await loadBodies(relay, tenantId, events, STEP_OPENED_BYTES);
  const entries: Entry[] = [];
  let openedBytes = 0;
  for (const { id } of bodies.events) {
    // A request that does not open stays where it is.
    const request = unlessUnopenable(() => bodies.encoded(id));
    if (!request) continue;
    entries.push({ id, parts: [request] });
    // Only now is the size of its headers known.
    openedBytes += request.length;
    if (openedBytes >= STEP_OPENED_BYTES) break;
  }
  const writes: Promise<void>[] = [];
  for (const ofBlock of fillBlocks(entries, "packed")) {
    const write = writeBlock(relay, { tenantId, appId }, ofBlock, endedBy);
    writes.push(write);
    // Compressing holds the thread, so requests get a turn between blocks.
    await Promise.race([write.catch(() => {}), new Promise((resolve) => setTimeout(resolve))]);
  }
  await finishAll(writes);
  return lookedTo ?? undefined;
}

/** An object that always fails would otherwise be first again after each rest, and nothing else would be moved. */
async function rewriteStale(relay: Relay, ids: string[]): Promise<void> {
  await rewriteBlocks(relay, ids).catch(async (error) => {
    if (error instanceof BucketError) await skipBlocks(relay.db, ids, 3 * restMsOf(relay));
    throw error;
  });
}

async function keepBlocks(relay: Relay, { restsUntilMs = 0, ...last }: State): Promise<Step> {
  const isResting = relay.nowMs() < restsUntilMs;
  const stages: BlockStage[] = isResting ? ["committed", "packed"] : ["committed", "packed", "archived"];
  const staleIds = await staleBlocks(relay.db, stages, BLOCKS_AT_ONCE);
  if (staleIds.length > 0) await rewriteStale(relay, staleIds);
  const hasMoreStale = staleIds.length === BLOCKS_AT_ONCE;
  if (isResting || !(await isPastUpgradeWindow(relay))) return { more: hasMoreStale };

  const { archiveAfterMs } = relay.settings;
  const isDue = relay.nowMs() - (last.startedAtMs ?? 0) >= passIntervalMs(archiveAfterMs);
  const pass = !last.afterId && isDue ? { startedAtMs: relay.nowMs(), afterId: idBoundary(0) } : (last as Pass);
  const afterId = pass.afterId && (await packNext(relay, pass.afterId, new Date(pass.startedAtMs - archiveAfterMs)));
  return { more: Boolean(afterId) || hasMoreStale, state: { ...pass, afterId } };
}

export const packJob: JobDefinition = {
  step: (relay, job) =>
    keepBlocks(relay, job.state as State).catch((error) => {
      if (!(error instanceof BucketError)) throw error;
      // A failed step would put the whole job off, and with it the stale blocks in the database.
      relay.log.error({ fault: faultOf(error) }, "bodies are not being moved to the bucket");
      return { state: { ...(job.state as State), restsUntilMs: relay.nowMs() + restMsOf(relay) } };
    }),
};
