// Going through a selection's events in order. What SQL can decide is decided there, and the rest by opening bodies.
import { type EventSelection, type ScannedEvent, type ScanOrder, scanEvents } from "@anyhook/db";
import { letOthersRun, type Message } from "@anyhook/providers";
import { loadBodies, withinBytes } from "../bodies.ts";
import { type Credentials, maskHeaders } from "../credentials.ts";
import { matchesFilter } from "../filter/match.ts";
import type { Filter } from "../filter/syntax.ts";
import { messageOf } from "../provider-input.ts";
import type { Relay } from "../relay.ts";
import { unlessUnopenable } from "../sealing/keyring.ts";
import type { Payload } from "../sealing/records.ts";
import { MIB, SECOND_MS } from "../units.ts";
import { textFinder } from "./text.ts";

/** A scan stops after this long, or this many statements: a request on the Workers free plan may make 50. */
const SCAN_MS = SECOND_MS;
const SCAN_STATEMENTS = 36;
/** What one statement looks at, without and with bodies. */
const BATCH_EVENTS = 5000;
const BATCH_BODIES = 1000;
const BATCH_BODY_BYTES = 8 * MIB;
/** Opening bodies holds the thread, so other requests get a turn after this many bytes. */
const TURN_BYTES = MIB;

export interface Selection extends EventSelection {
  text?: string;
  filter?: Filter;
  /** Needed with a filter on headers. */
  credentials?: Credentials;
}

export const opensBodies = ({ text, filter }: Selection) => Boolean(text || filter);

interface ScanOptions {
  order?: ScanOrder;
  limit?: number;
  /** Called for each selected event, with its request. That is null if it cannot be opened. */
  withRequest?(event: ScannedEvent, message: Message | null): void;
}

export interface Scan {
  events: ScannedEvent[];
  /** The last event that was looked at, if there may be more. */
  cursor: string | null;
  /** The events that only their bodies ruled out. */
  ruledOutIds: string[];
  /** Those of them whose bodies could not be read, so that they may belong to the selection after all. */
  unreadIds: string[];
}

/** The part of a selection that follows a scan's cursor. */
export function after(selection: Selection, cursor: string | null | undefined, order: ScanOrder = "newest"): Selection {
  if (!cursor) return selection;
  const { afterId = cursor, beforeId = cursor } = selection;
  return order === "newest"
    ? { ...selection, beforeId: beforeId < cursor ? beforeId : cursor }
    : { ...selection, afterId: afterId > cursor ? afterId : cursor };
}

/** The test gives null where it cannot tell: the body is damaged, or too large to inflate or for the filter. */
function bodyTest(selection: Selection): (payload: Payload | null) => Promise<boolean | null> {
  const { text, filter, credentials } = selection;
  const hasText = text ? textFinder(text) : undefined;
  return async (payload) => {
    if (!opensBodies(selection)) return true;
    if (!payload) return null;
    const message = messageOf(
      credentials ? { ...payload, headers: maskHeaders(payload.headers, credentials) } : payload,
    );
    const noMatch = () => ((text || filter?.body !== undefined) && !message.inflated() ? null : false);
    if (hasText && !(await hasText(message))) return noMatch();
    if (!filter) return true;
    await message.readAhead();
    const matches = matchesFilter(filter, message);
    return matches === false ? noMatch() : matches;
  };
}

/** Finds the selection's next events, for about a second at most. */
export async function scan(relay: Relay, selection: Selection, options: ScanOptions = {}): Promise<Scan> {
  const { order = "newest", limit = Number.POSITIVE_INFINITY, withRequest } = options;
  const needsBodies = opensBodies(selection) || withRequest !== undefined;
  const largestBatch = needsBodies ? BATCH_BODIES : BATCH_EVENTS;
  const passes = bodyTest(selection);
  const found: Scan = { events: [], cursor: null, ruledOutIds: [], unreadIds: [] };
  const stopAtMs = performance.now() + SCAN_MS;
  let statements = 0;
  const isSpent = () => statements >= SCAN_STATEMENTS || performance.now() >= stopAtMs;

  /** Takes the first of these events, as many as one statement can open, and returns how many it looked at. */
  async function takeByBody(candidates: ScannedEvent[]): Promise<number> {
    const affordable = withinBytes(candidates, BATCH_BODY_BYTES);
    const open = await loadBodies(relay, selection.tenantId, affordable);
    statements += 1;
    let bytes = 0;
    for (const [index, event] of affordable.entries()) {
      const payload = unlessUnopenable(() => open(event.id));
      const isSelected = await passes(payload);
      if (isSelected === null) found.unreadIds.push(event.id);
      if (isSelected) {
        if (withRequest) {
          const message = payload && messageOf(payload);
          await message?.readAhead();
          withRequest(event, message);
        }
        if (found.events.push(event) === limit) return index + 1;
      } else found.ruledOutIds.push(event.id);
      bytes += event.bodyBytes;
      if (bytes >= TURN_BYTES) bytes = await letOthersRun().then(() => 0);
    }
    return affordable.length;
  }

  // One more than the limit shows whether anything follows. If that is not enough, the selection is sparse.
  for (let size = Math.min(limit + 1, largestBatch); ; size = Math.min(size * 10, largestBatch)) {
    const batch = await scanEvents(relay.db, after(selection, found.cursor, order), order, size);
    statements += 1;
    for (let rest = batch.events; rest.length > 0; ) {
      const taken = needsBodies ? await takeByBody(rest) : Math.min(rest.length, limit - found.events.length);
      if (!needsBodies) found.events.push(...rest.slice(0, taken));
      found.cursor = (rest[taken - 1] as ScannedEvent).id;
      rest = rest.slice(taken);
      if (rest.length > 0 && (found.events.length === limit || isSpent())) return found;
    }
    found.cursor = batch.lastId;
    if (!found.cursor || found.events.length === limit || isSpent()) return found;
  }
}
