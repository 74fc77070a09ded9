// Sealing new events' requests, and storing them. Those of one app that share a commit share blocks.
import { acceptEvents, type IncomingEvent } from "@anyhook/db";
import { PLANS } from "../plans.ts";
import type { Relay } from "../relay.ts";
import type { Keyring } from "../sealing/keyring.ts";
import { encodeRequest, type Payload, payloadRecord } from "../sealing/records.ts";
import { type Entry, fillBlocks, newBlockId, sealBlock } from "./block.ts";
import { isPastUpgradeWindow } from "./upgrade-window.ts";

export interface NewEvent extends Omit<IncomingEvent, "sealed" | "block"> {
  payload: Payload;
}

const NO_ENVELOPE = new Uint8Array();

export const bodyBytesOf = (events: NewEvent[]) => events.reduce((sum, { bodyBytes }) => sum + bodyBytes, 0);

export function sealAlone(keyring: Keyring, event: NewEvent): IncomingEvent {
  const sealed = payloadRecord.seal(keyring, event.tenantId, event.id, event.payload);
  return Object.assign(event, { sealed, block: undefined });
}

function sealTogether(keyring: Keyring, events: NewEvent[]): IncomingEvent[] {
  const byApp = new Map<string, (Entry & { event: NewEvent })[]>();
  // Rejected events are soon dropped one by one, and each time their block would be rewritten.
  for (const event of events.filter(({ signatureValid }) => signatureValid !== false)) {
    const entries = byApp.get(event.appId) ?? [];
    entries.push({ id: event.id, parts: encodeRequest(event.payload), event });
    byApp.set(event.appId, entries);
  }
  const inBlocks = new Map<NewEvent, IncomingEvent>();
  for (const entries of [...byApp.values()].flatMap((ofApp) => fillBlocks(ofApp, "committed"))) {
    if (entries.length === 1) continue;
    const { id, tenantId } = entries[0].event;
    const block = sealBlock(keyring, { id: newBlockId(id), tenantId, stage: "committed" }, entries);
    for (const { event } of entries) inBlocks.set(event, Object.assign(event, { sealed: NO_ENVELOPE, block }));
  }
  return events.map((event) => inBlocks.get(event) ?? sealAlone(keyring, event));
}

/** One commit. It gives an answer for each event, in order. */
export async function storeEvents(relay: Relay, events: NewEvent[], leases?: { graceMs: number; token: number }) {
  const { db, keyring } = relay;
  const sharesBlocks = events.length > 1 && (await isPastUpgradeWindow(relay));
  const sealed = sharesBlocks ? sealTogether(keyring, events) : events.map((event) => sealAlone(keyring, event));
  return acceptEvents(db, sealed, PLANS, leases, relay.settings.archiveAfterMs);
}
