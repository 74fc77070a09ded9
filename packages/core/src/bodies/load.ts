// Reading events' requests, wherever they are: alone, in a block in the database, or in the bucket.
import type { Buffer } from "node:buffer";
import { readBodies } from "@anyhook/db";
import type { Relay } from "../relay.ts";
import { UnopenableError } from "../sealing/keyring.ts";
import { decodeRequest, type Payload, placeOf } from "../sealing/records.ts";
import { KIB } from "../units.ts";
import { type BlockContents, type BlockPlace, openBlock } from "./block.ts";
import { fetchBlock } from "./bucket.ts";

/** A request to the bucket counts as this many bytes at least, so that one call makes few of them. */
const FETCH_BYTES = 256 * KIB;

/** Opens a block that is in the database, or has been fetched. Null stands for an object that the bucket lacks. */
export function openStoredBlock({ keyring }: Relay, block: BlockPlace, sealed: Uint8Array | null): BlockContents {
  if (!sealed) throw new UnopenableError(`the bucket has no object blocks/${block.id}`);
  return openBlock(keyring, block, sealed);
}

/** The first events whose bodies fit, and always at least one. */
function withinBytes<Event extends { bodyBytes: number }>(events: Event[], maxBytes: number): Event[] {
  let bytes = 0;
  return events.filter(({ bodyBytes }, index) => {
    bytes += bodyBytes;
    return index === 0 || bytes <= maxBytes;
  });
}

/**
 * Reads the requests of the first of these events, as many as open to about `maxBytes` and at least one. Each is opened
 * when it is asked for, which throws `UnopenableError` if it is damaged or missing, or its key is.
 */
export async function loadBodies<Event extends { id: string; bodyBytes: number }>(
  relay: Relay,
  tenantId: string,
  wanted: Event[],
  maxBytes: number,
) {
  const ids = withinBytes(wanted, maxBytes).map(({ id }) => id);
  const rows = await readBodies(relay.db, ids, maxBytes, FETCH_BYTES);
  const envelopes = new Map<string, Uint8Array | null>();
  await Promise.all(
    rows.map(async ({ eventId, blockId, isArchived, sealed }) => {
      if (isArchived) envelopes.set(blockId as string, await fetchBlock(relay, blockId as string));
      else if (sealed) envelopes.set(blockId ?? eventId, sealed);
    }),
  );
  const blockIds = new Map(rows.map(({ eventId, blockId }) => [eventId, blockId]));
  const blocks = new Map<string, BlockContents>();

  function contentsOf(id: string): BlockContents {
    if (!blocks.has(id)) blocks.set(id, openStoredBlock(relay, { id, tenantId }, envelopes.get(id) ?? null));
    return blocks.get(id) as BlockContents;
  }

  function encoded(eventId: string): Buffer {
    const [blockId, alone] = [blockIds.get(eventId), envelopes.get(eventId)];
    if (alone) return relay.keyring.open(placeOf("payload", tenantId, eventId), alone);
    const request = blockId && contentsOf(blockId).get(eventId);
    if (!request) throw new UnopenableError("it has been erased");
    return request;
  }

  return {
    events: wanted.slice(0, rows.length),
    isErased: (eventId: string) => !blockIds.get(eventId) && !envelopes.has(eventId),
    hasBlock: (id: string) => envelopes.has(id),
    contentsOf,
    encoded,
    open: (eventId: string): Payload => decodeRequest(encoded(eventId)),
  };
}

/** Null where the event has been erased. */
export async function loadBody(relay: Relay, tenantId: string, id: string): Promise<Payload | null> {
  const bodies = await loadBodies(relay, tenantId, [{ id, bodyBytes: 0 }], 0);
  return bodies.isErased(id) ? null : bodies.open(id);
}
