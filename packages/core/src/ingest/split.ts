// What a request is stored as: itself or, where its app has `split`, each item of its list.

import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { letOthersRun, Message, type SplitItem, splitBatch } from "@anyhook/providers";
import type { NewEvent } from "../bodies/store.ts";
import { idAfter } from "../ids.ts";
import { inboundRequestOf } from "../provider-input.ts";
import type { Route } from "../routing.ts";
import type { Payload } from "../sealing/records.ts";
import { KIB, MIB } from "../units.ts";
import { type Arrival, duplicateHash, incomingEvent, type Verdict } from "./incoming-event.ts";
import { receiptOf } from "./receipt.ts";

/** Each item has a copy of the request's headers and URL, so without this bound a small request could fill the memory. */
const MAX_COPIED_BYTES = 10 * MIB;
/** About what an item takes in memory until it is stored, besides its own bytes. */
const ITEM_MEMORY_BYTES = 2 * KIB;
/** Other requests get a turn after this long. A Worker's clock stands still while it computes, so items are counted too. */
const TURN = { ms: 10, items: 500 };

export type NewEvents = [NewEvent, ...NewEvent[]];

/** The destinations that take any of these events. */
export const destinationsOf = (events: NewEvent[]) => new Set(events.flatMap((event) => event.destinationIds));

/** A request that has been inspected by one version of its route. */
interface Inspected {
  route: Route;
  arrival: Arrival;
  verdict: Verdict;
  message: Message;
}

/**
 * The events to store for a request, in one call of `accept`. The first has the request's id and the others follow from
 * it, so storing them again, as from the spool, adds nothing. `reserve` is told of the memory that they will take.
 */
export async function incomingEvents(request: Inspected, reserve?: (bytes: number) => void): Promise<NewEvents> {
  const { route, arrival, verdict, message } = request;
  const { split, providerOptions: options } = route.config;
  if (!split || verdict.kind === "rejected") return [incomingEvent(route, arrival, verdict, message)];

  const keepWhole = (notSplit: string): NewEvents => [
    incomingEvent(route, { ...arrival, payload: { ...arrival.payload, notSplit } }, verdict, message),
  ];
  const found = splitBatch(message, split, { source: verdict.source, signatureValid: verdict.signatureValid, options });
  if ("reason" in found) return keepWhole(found.reason);

  const { items, headers } = found;
  const { method, base, path, query, body, recovered } = arrival.payload;
  const shared = { method, base, path, query, headers, recovered };
  const copiedBytes = items.length * Buffer.byteLength(JSON.stringify(shared));
  if (copiedBytes > MAX_COPIED_BYTES) {
    return keepWhole(`A copy of its headers and URL for each item would take over ${MAX_COPIED_BYTES / MIB} MiB.`);
  }
  reserve?.(body.length + copiedBytes + items.length * ITEM_MEMORY_BYTES);
  return (await itemEvents({ ...request, verdict }, items, shared)) as NewEvents;
}

async function itemEvents(
  { route, arrival, verdict, message }: Inspected & { verdict: { kind: "event" } },
  items: SplitItem[],
  shared: Omit<Payload, "body">,
): Promise<NewEvent[]> {
  const inbound = inboundRequestOf({ ...shared, body: arrival.payload.body });
  const hashOfWhole = duplicateHash(route, arrival.payload, verdict, message);
  // Every item has the same headers, so a key in one of them stands for the whole request.
  const isKeyInHeader = route.config.dedupeKey?.startsWith("header:");
  const seenHashes = new Set<string>();
  const events: NewEvent[] = [];
  let turnEndsAtMs = performance.now() + TURN.ms;

  for (const [index, { message: slice, eventType, identity }] of items.entries()) {
    const { body } = slice;
    const payload = { body, batch: { position: index + 1, items: items.length }, ...shared };
    const item = { id: idAfter(arrival.id, index), receivedAtMs: arrival.receivedAtMs, payload };
    // It is read as a request of its own, as a replay or a search will read it.
    const own = new Message({ ...inbound, body });
    const event = incomingEvent(route, item, { ...verdict, eventType, identity }, own);
    event.batchId = arrival.id;
    if (index === 0) event.receipt = receiptOf(route.config, verdict, message);
    if (isKeyInHeader || !event.duplicateHash) event.duplicateHash = hashOfWhole && hashOfPlace(hashOfWhole, index);
    // An item that repeats an earlier one will be dropped, so it must not push a later one past the quota.
    const hash = event.duplicateHash && Buffer.from(event.duplicateHash).toString("latin1");
    if (hash && seenHashes.has(hash)) event.metered = false;
    else if (hash) seenHashes.add(hash);

    if (events.push(event) % TURN.items === 0 || performance.now() > turnEndsAtMs) {
      await letOthersRun();
      turnEndsAtMs = performance.now() + TURN.ms;
    }
  }
  return events;
}

/** An item with no id of its own is a duplicate when its request is one. */
const hashOfPlace = (hashOfWhole: Uint8Array, index: number) =>
  createHash("sha256").update(hashOfWhole).update(`${index}`).digest();
