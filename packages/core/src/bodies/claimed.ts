// The requests of claimed deliveries. A claim brings those that are alone, and only names the blocks of the others.
import { Buffer } from "node:buffer";
import { type ClaimedRow, databaseErrorIn } from "@anyhook/db";
import { LRUCache } from "lru-cache";
import type { Relay } from "../relay.ts";
import type { Keyring } from "../sealing/keyring.ts";
import { decodeRequest, type Payload, payloadRecord } from "../sealing/records.ts";
import { MIB, SECOND_MS } from "../units.ts";
import type { BlockContents } from "./block.ts";
import { loadBodies } from "./load.ts";

/** A read that ends later than this after its claim could let the attempt outlast its lease. */
const READ_MS = 5 * SECOND_MS;
/** Claims go through a backlog in order, so the next one usually wants the same block. */
const RECENT_BLOCKS = { maxSize: 8 * MIB, ttl: 5 * SECOND_MS };
const recentBlocks = new WeakMap<Keyring, LRUCache<string, BlockContents>>();

function recentBlocksOf({ keyring }: Relay): LRUCache<string, BlockContents> {
  const sizeCalculation = (contents: BlockContents) =>
    [...contents.values()].reduce((sum, { length }) => sum + length, 1);
  if (!recentBlocks.has(keyring)) recentBlocks.set(keyring, new LRUCache({ ...RECENT_BLOCKS, sizeCalculation }));
  return recentBlocks.get(keyring) as LRUCache<string, BlockContents>;
}

/** Gives a function that opens the request of any row of a claim that is about to be made. Rows in one block share one read. */
export function claimedBodies(relay: Relay): (row: ClaimedRow) => Payload | Promise<Payload | null> {
  const readByMs = performance.now() + READ_MS;
  const reads = new Map<string, ReturnType<typeof loadBodies>>();

  async function read({ tenantId, eventId }: ClaimedRow, blockId: string): Promise<Buffer> {
    const ownRead = () => loadBodies(relay, tenantId, [{ id: eventId, bodyBytes: 0 }], 0);
    if (!reads.has(blockId))
      reads.set(
        blockId,
        ownRead().finally(() => reads.delete(blockId)),
      );
    const shared = await (reads.get(blockId) as ReturnType<typeof ownRead>);
    // The event that it was read for may have been erased or packed since the claim.
    const contents = shared.hasBlock(blockId) ? shared.contentsOf(blockId) : undefined;
    if (contents) recentBlocksOf(relay).set(blockId, contents);
    return contents?.get(eventId) ?? (await ownRead()).encoded(eventId);
  }

  async function fromBlock(row: ClaimedRow, blockId: string): Promise<Payload | null> {
    let request = recentBlocksOf(relay).get(blockId)?.get(row.eventId);
    try {
      request ??= await read(row, blockId).then((found) => (performance.now() < readByMs ? found : undefined));
    } catch (error) {
      if (!databaseErrorIn(error)) throw error;
    }
    // A copy, so that a slow attempt does not hold the whole block in memory.
    return request ? decodeRequest(Buffer.from(request)) : null;
  }

  return (row) =>
    row.blockId
      ? fromBlock(row, row.blockId)
      : payloadRecord.open(relay.keyring, row.tenantId, row.eventId, row.sealedPayload ?? new Uint8Array());
}
