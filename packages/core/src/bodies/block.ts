// A block's stored format. For each event it holds the id as 36 characters, the request's length in 4 bytes, and the request.
import { Buffer } from "node:buffer";
import { randomUUID } from "node:crypto";
import type { BlockStage, SealedBlock } from "@anyhook/db";
import type { Keyring } from "../sealing/keyring.ts";
import { placeOf } from "../sealing/records.ts";
import { KIB, MIB } from "../units.ts";

const ID_CHARS = 36;
/** The start of an id, which gives its place in the order of arrival. */
const ID_ORDER_CHARS = 24;
const ENTRY_HEADER_BYTES = ID_CHARS + 4;

/** Reading one event opens its whole block, which bounds a block's size. A commit cannot wait for hard compression. */
const SETTINGS: Record<BlockStage, { plainBytes: number; quality: number }> = {
  committed: { plainBytes: 512 * KIB, quality: 1 },
  packed: { plainBytes: MIB, quality: 4 },
  archived: { plainBytes: MIB, quality: 4 },
};

/** An event's id, and its encoded request in one or more parts. */
export interface Entry {
  id: string;
  parts: Uint8Array[];
}

const lengthOf = ({ parts }: Entry) => parts.reduce((sum, part) => sum + part.length, 0);

/** Divides entries, in order, among blocks. One that is too large for a block is alone in its own. */
export function fillBlocks<Item extends Entry>(entries: Item[], stage: BlockStage): [Item, ...Item[]][] {
  const blocks: [Item, ...Item[]][] = [];
  let room = 0;
  for (const entry of entries) {
    const bytes = ENTRY_HEADER_BYTES + lengthOf(entry);
    if (bytes > room) {
      blocks.push([entry]);
      room = SETTINGS[stage].plainBytes;
    } else blocks.at(-1)?.push(entry);
    room -= bytes;
  }
  return blocks;
}

export const newBlockId = (firstEventId: string) =>
  firstEventId.slice(0, ID_ORDER_CHARS) + randomUUID().slice(ID_ORDER_CHARS);

export interface BlockPlace {
  id: string;
  tenantId: string;
}

let reused: Buffer | undefined;

/** Valid until the next call. A new buffer for every commit would bring on full garbage collections. */
function roomFor(bytes: number): Buffer {
  if (bytes > SETTINGS.committed.plainBytes) return Buffer.allocUnsafe(bytes);
  reused ??= Buffer.allocUnsafe(SETTINGS.committed.plainBytes);
  return reused.subarray(0, bytes);
}

export function sealBlock(keyring: Keyring, block: BlockPlace & { stage: BlockStage }, entries: Entry[]): SealedBlock {
  const plain = roomFor(entries.reduce((sum, entry) => sum + ENTRY_HEADER_BYTES + lengthOf(entry), 0));
  let at = 0;
  for (const entry of entries) {
    plain.write(entry.id, at, "latin1");
    at = plain.writeUInt32BE(lengthOf(entry), at + ID_CHARS);
    for (const part of entry.parts) {
      plain.set(part, at);
      at += part.length;
    }
  }
  const { plainBytes, quality } = SETTINGS[block.stage];
  // Compressing holds the thread, so a huge body gets the quickest.
  const sealed = keyring.seal(placeOf("block", block.tenantId, block.id), plain, at > plainBytes ? 0 : quality);
  const eventIds = entries.map(({ id }) => id);
  return { id: block.id, eventIds, plainBytes: at, keyId: keyring.keyIds[0] as string, sealed };
}

/** Each event's encoded request, by its id. They share one buffer. */
export type BlockContents = Map<string, Buffer>;

/** Throws `UnopenableError` if the block is damaged, or its key is missing. */
export function openBlock(keyring: Keyring, { id, tenantId }: BlockPlace, sealed: Uint8Array): BlockContents {
  const plain = keyring.open(placeOf("block", tenantId, id), sealed);
  const contents: BlockContents = new Map();
  for (let at = 0; at < plain.length; ) {
    const end = at + ENTRY_HEADER_BYTES + plain.readUInt32BE(at + ID_CHARS);
    contents.set(plain.toString("latin1", at, at + ID_CHARS), plain.subarray(at + ENTRY_HEADER_BYTES, end));
    at = end;
  }
  return contents;
}
