// Reading the events that SQL cannot rule out of a selection, a bounded part at a time.
import { type EventSelection, type ScannedEvent, type ScanOrder, scanEvents } from "@anyhook/db";
import { loadBodies } from "../bodies/load.ts";
import type { Relay } from "../relay.ts";
import { MIB } from "../units.ts";

/** What one statement looks at, without and with bodies. */
const BATCH_EVENTS = 5000;
const BATCH_BODIES = 750;
const BATCH_BODY_BYTES = 8 * MIB;

/** The part of a selection that follows a scan's cursor. */
export function after<Chosen extends EventSelection>(
  selection: Chosen,
  cursor: string | null | undefined,
  order: ScanOrder = "newest",
): Chosen {
  if (!cursor) return selection;
  const { afterId = cursor, beforeId = cursor } = selection;
  return order === "newest"
    ? { ...selection, beforeId: beforeId < cursor ? beforeId : cursor }
    : { ...selection, afterId: afterId > cursor ? afterId : cursor };
}

interface Plan {
  order: ScanOrder;
  /** How many events the caller wants. */
  limit: number;
  needsBodies: boolean;
}

export class CandidateReader {
  statements = 0;
  readonly #relay: Relay;
  readonly #selection: EventSelection;
  readonly #plan: Plan;
  #batches = 0;
  #unread: ScannedEvent[] = [];
  #lastId: string | null = null;

  constructor(relay: Relay, selection: EventSelection, plan: Plan) {
    this.#relay = relay;
    this.#selection = selection;
    this.#plan = plan;
  }

  /** Whether the first batch, which is as large as the limit, was not enough. */
  get isSparse(): boolean {
    return this.#batches > 1;
  }

  /** The next candidates. `cursor` is the last event that was looked at for them, or null at the end. */
  async next() {
    if (this.#unread.length === 0) await this.#readBatch();
    const bodies = this.#plan.needsBodies && this.#unread.length > 0 ? await this.#readBodies() : undefined;
    const events = this.#unread.splice(0, (bodies?.events ?? this.#unread).length);
    const cursor = this.#unread.length > 0 ? (events.at(-1) as ScannedEvent).id : this.#lastId;
    return { events, cursor, open: bodies?.open };
  }

  #readBodies() {
    this.statements += 1;
    return loadBodies(this.#relay, this.#selection.tenantId, this.#unread, BATCH_BODY_BYTES);
  }

  async #readBatch(): Promise<void> {
    const { order, limit, needsBodies } = this.#plan;
    // One more than the limit shows whether anything follows. Each later batch is ten times the last.
    const size = Math.min((limit + 1) * 10 ** this.#batches++, needsBodies ? BATCH_BODIES : BATCH_EVENTS);
    this.statements += 1;
    const batch = await scanEvents(this.#relay.db, after(this.#selection, this.#lastId, order), order, size);
    this.#unread = batch.events;
    this.#lastId = batch.lastId;
  }
}
