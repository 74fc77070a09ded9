import { Buffer } from "node:buffer";
import { loadBodies, MIB, type Relay, unlessUnopenable, withinBytes } from "@anyhook/core";
import { type EventFilter, type EventRow, listEvents } from "@anyhook/db";

export const DEFAULT_PAGE_EVENTS = 50;
export const MAX_PAGE_EVENTS = 200;
/** These two bound what one call opens. Its cursor carries on from there. */
const SEARCH_SCAN_EVENTS = 500;
const SEARCH_SCAN_BYTES = 8 * MIB;

interface Page {
  events: EventRow[];
  nextCursor: string | null;
}

/** Bodies are sealed, so no index can search them: each call opens a bounded number. */
async function search(relay: Relay, filter: EventFilter, limit: number, text: string): Promise<Page> {
  const candidates = await listEvents(relay.db, filter, SEARCH_SCAN_EVENTS + 1);
  const affordable = withinBytes(candidates.slice(0, SEARCH_SCAN_EVENTS), SEARCH_SCAN_BYTES);

  const open = await loadBodies(relay, filter.tenantId, affordable);
  const wanted = text.toLowerCase();
  const events: EventRow[] = [];
  let last: EventRow | undefined;
  for (last of affordable) {
    const { id } = last;
    const payload = unlessUnopenable(() => open(id));
    if (payload && Buffer.from(payload.body).toString().toLowerCase().includes(wanted)) events.push(last);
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
