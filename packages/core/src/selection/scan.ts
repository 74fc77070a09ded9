// Going through a selection's events in order. What SQL can decide is decided there, and the rest by opening bodies.
import { setImmediate } from "node:timers/promises";
import type { EventSelection, ScannedEvent, ScanOrder } from "@anyhook/db";
import type { Message } from "@anyhook/providers";
import { type Credentials, maskHeaders } from "../credentials.ts";
import { matchesFilter } from "../filter/match.ts";
import type { Filter } from "../filter/syntax.ts";
import { messageOf } from "../provider-input.ts";
import type { Relay } from "../relay.ts";
import { unlessUnopenable } from "../sealing/keyring.ts";
import type { Payload } from "../sealing/records.ts";
import { KIB, SECOND_MS } from "../units.ts";
import { CandidateReader } from "./candidates.ts";
import { textFinder } from "./text.ts";

/** A scan stops after this long, or this many statements: a request on the Workers free plan may make 50. */
const SCAN_MS = SECOND_MS;
const SCAN_STATEMENTS = 36;
/** Opening bodies holds the thread, so other requests get a turn after this many bytes. */
const TURN_BYTES = 256 * KIB;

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
  const passes = bodyTest(selection);
  const found: Scan = { events: [], cursor: null, ruledOutIds: [], unreadIds: [] };
  const stopAtMs = performance.now() + SCAN_MS;
  const reader = new CandidateReader(relay, selection, { order, limit, needsBodies });
  const isSpent = () => reader.statements >= SCAN_STATEMENTS || performance.now() >= stopAtMs;

  async function isTaken(event: ScannedEvent, payload: Payload | null): Promise<boolean> {
    const isSelected = await passes(payload);
    if (isSelected === null) found.unreadIds.push(event.id);
    if (!isSelected) found.ruledOutIds.push(event.id);
    else if (withRequest) {
      const message = payload && messageOf(payload);
      await message?.readAhead();
      withRequest(event, message);
    }
    return isSelected === true;
  }

  for (let reading = reader.next(); ; ) {
    const { events, open, cursor } = await reading;
    // While bodies are opened here, the database reads the next ones, unless these are likely to be enough.
    const ahead = open && cursor && found.events.length * 2 < limit && reader.isSparse && !isSpent() && reader.next();
    // If the limit is reached first, nobody waits for it.
    if (ahead) ahead.catch(() => {});

    let bytes = ahead ? TURN_BYTES : 0;
    for (const event of events) {
      if (open) {
        if (bytes >= TURN_BYTES) bytes = await setImmediate(0);
        bytes += event.bodyBytes;
        const payload = unlessUnopenable(() => open(event.id));
        if (!(await isTaken(event, payload))) continue;
      }
      if (found.events.push(event) === limit) return { ...found, cursor: event === events.at(-1) ? cursor : event.id };
    }
    if (!ahead && (!cursor || isSpent())) return { ...found, cursor };
    reading = ahead || reader.next();
  }
}
