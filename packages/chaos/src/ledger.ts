import { Seeded } from "@anyhook/testkit";

const PAGE_MESSAGES = 65_536;
const DISTINCT_BODIES = 1_000_003;

/** The random end of an event's id, which fits a number. Never 0, which stands for none. */
const shortId = (eventId: string) => Number.parseInt(eventId.slice(-12), 16) + 1;

/** A number for each message, at eight bytes a message. */
class Column {
  readonly #pages: Float64Array[] = [];

  get(message: number): number {
    return this.#pages[Math.floor(message / PAGE_MESSAGES)]?.[message % PAGE_MESSAGES] ?? 0;
  }

  set(message: number, value: number): void {
    const page = Math.floor(message / PAGE_MESSAGES);
    this.#pages[page] ??= new Float64Array(PAGE_MESSAGES);
    this.#pages[page][message % PAGE_MESSAGES] = value;
  }
}

/** Every other message has an `Idempotency-Key`, by which the relay must store it only once. */
export const isIdentified = (message: number) => message % 2 === 1;

/** What was acknowledged beside what arrived. Messages are numbered from 0, and their bytes follow from their number. */
export class Ledger {
  readonly #bytes: Buffer;
  readonly #bodyBytes: number;
  readonly #acknowledgedId = new Column();
  readonly #arrivedId = new Column();
  readonly #isKept = new Column();
  /** A message that was sent again can become several events. */
  readonly #furtherIds = new Map<number, number[]>();
  readonly #sentAgain = new Set<number>();
  messages = 0;
  acknowledged = 0;
  /** Acknowledged messages whose event has arrived. */
  arrived = 0;
  /** Arrivals of an event that had arrived before. */
  repeats = 0;
  /** Further events of a message, where its sender heard no 200 and sent it again. */
  copies = 0;
  /** Further events that nothing excuses. */
  duplicates = 0;
  altered = 0;

  constructor(bodyBytes: number) {
    this.#bodyBytes = bodyBytes;
    this.#bytes = new Seeded("bodies").bytes(bodyBytes + DISTINCT_BODIES);
  }

  get missing(): number {
    return this.acknowledged - this.arrived;
  }

  /** Incompressible, and a view of one buffer, so that many large ones take no more memory than one. */
  bodyOf(message: number): Buffer {
    const start = message % DISTINCT_BODIES;
    return this.#bytes.subarray(start, start + this.#bodyBytes);
  }

  noteSentAgain(message: number): void {
    this.#sentAgain.add(message);
  }

  noteAcknowledged(message: number, eventId: string): void {
    this.#acknowledgedId.set(message, shortId(eventId));
    this.acknowledged += 1;
    if (this.#hasArrived(message)) this.arrived += 1;
  }

  noteArrival(message: number, eventId: string, body: Buffer): void {
    if (!body.equals(this.bodyOf(message))) {
      this.altered += 1;
      return;
    }
    const id = shortId(eventId);
    const known = this.#idsOf(message);
    if (known.includes(id)) {
      this.repeats += 1;
      return;
    }
    const hadArrived = this.#hasArrived(message);
    if (known.length === 0) this.#arrivedId.set(message, id);
    else {
      this.#furtherIds.set(message, [...known.slice(1), id]);
      if (this.#sentAgain.has(message) && !isIdentified(message)) this.copies += 1;
      else this.duplicates += 1;
    }
    if (!hadArrived && this.#hasArrived(message)) this.arrived += 1;
  }

  arrivedAs(message: number, eventId: string): boolean {
    return this.#idsOf(message).includes(shortId(eventId));
  }

  noteKept(message: number, eventId: string): void {
    if (this.#hasArrived(message, [shortId(eventId)])) this.#isKept.set(message, 1);
  }

  /** How many acknowledged messages are not kept, and have no event among these. */
  countNeitherKeptNor(eventIds: string[]): number {
    const given = new Set(eventIds.map(shortId));
    let missing = 0;
    for (let message = 0; message < this.messages; message++) {
      if (this.#isKept.get(message)) continue;
      const ids = this.#idsOf(message).filter((id) => given.has(id));
      if (this.#acknowledgedId.get(message) !== 0 && !this.#hasArrived(message, ids)) missing += 1;
    }
    return missing;
  }

  #idsOf(message: number): number[] {
    const first = this.#arrivedId.get(message);
    return first === 0 ? [] : [first, ...(this.#furtherIds.get(message) ?? [])];
  }

  #hasArrived(message: number, ids = this.#idsOf(message)): boolean {
    const acknowledgedId = this.#acknowledgedId.get(message);
    if (acknowledgedId === 0) return false;
    // The spool cannot know a duplicate, so it answers with a new id, and draining keeps only the first event.
    const mayBeMerged = isIdentified(message) && this.#sentAgain.has(message);
    return ids.includes(acknowledgedId) || (mayBeMerged && ids.length > 0);
  }
}
