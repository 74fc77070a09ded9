import { Buffer } from "node:buffer";
import { payloadRecord, type Relay, SEARCH_SCAN_BYTES, SEARCH_SCAN_EVENTS } from "@anyhook/core";
import { type EventFilter, type EventRow, findPayloads, listEvents } from "@anyhook/db";

interface Page {
  events: EventRow[];
  nextCursor: string | null;
}

/** Bodies are sealed, so no index can search them: each call opens a bounded number. */
async function search({ db, keyring }: Relay, filter: EventFilter, limit: number, text: string): Promise<Page> {
  const candidates = await listEvents(db, filter, SEARCH_SCAN_EVENTS + 1);
  const affordable: EventRow[] = [];
  let bytes = 0;
  for (const event of candidates.slice(0, SEARCH_SCAN_EVENTS)) {
    bytes += event.bodyBytes;
    if (bytes > SEARCH_SCAN_BYTES && affordable.length > 0) break;
    affordable.push(event);
  }

  const payloads = await findPayloads(
    db,
    affordable.map(({ id }) => id),
  );
  const wanted = text.toLowerCase();
  const events: EventRow[] = [];
  let last: EventRow | undefined;
  for (last of affordable) {
    const sealed = payloads.get(last.id);
    const body = sealed && payloadRecord.open(keyring, last.tenantId, last.id, sealed).body;
    if (body && Buffer.from(body).toString().toLowerCase().includes(wanted)) events.push(last);
    if (events.length === limit) break;
  }
  return { events, nextCursor: last && last !== candidates.at(-1) ? last.id : null };
}

export async function findPage(relay: Relay, filter: EventFilter, limit: number, text?: string): Promise<Page> {
  if (text) return search(relay, filter, limit, text);
  const found = await listEvents(relay.db, filter, limit + 1);
  const events = found.slice(0, limit);
  return { events, nextCursor: found.length > limit ? (events.at(-1)?.id ?? null) : null };
}
