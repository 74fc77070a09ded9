import { type Database, idleDestinations } from "@anyhook/db";
import { LRUCache } from "lru-cache";
import { SECOND_MS } from "../units.ts";

/** How often the database is asked, for all the waiting pulls of a process at once. */
const LOOK_INTERVAL_MS = 250;
/** How often a waiting pull reads what the last look found. */
const CHECK_INTERVAL_MS = 50;
/** A request on the Workers free plan may make 50 queries, so a pull that has made this many looks ends early. */
const LOOKS_PER_PULL = 40;
/** A pull that comes this soon after an empty one goes straight back to waiting. */
const STILL_IDLE_MS = SECOND_MS;
const IDLE_PULLS_REMEMBERED = 10_000;

interface Waiter {
  destinationId: string;
  untilMs: number;
  hasNews: boolean;
  wasIdle: boolean;
}

/**
 * The pulls that are waiting for work. They take turns to look on behalf of all, and share what is found as plain
 * data, because a Worker may not wait on a query that another request began.
 */
class Listeners {
  readonly #db: Database;
  readonly #waiters = new Set<Waiter>();
  readonly #idleAtMs = new LRUCache<string, number>({ max: IDLE_PULLS_REMEMBERED });
  #nextLookMs = 0;
  #stopped = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Whether a wait under this name has just ended with nothing due. */
  wasIdle(name: string): boolean {
    return performance.now() - (this.#idleAtMs.get(name) ?? Number.NEGATIVE_INFINITY) < STILL_IDLE_MS;
  }

  /**
   * Returns when a pull might get something, or after `waitMs`. It leases nothing, as the client may have gone.
   * The result says whether the very first look had news.
   */
  async wait(name: string, destinationId: string, waitMs: number): Promise<boolean> {
    const waiter = { destinationId, untilMs: performance.now() + waitMs, hasNews: false, wasIdle: false };
    this.#idleAtMs.set(name, Number.NEGATIVE_INFINITY);
    this.#waiters.add(waiter);
    try {
      for (let looks = 0; looks < LOOKS_PER_PULL && performance.now() < waiter.untilMs; ) {
        await new Promise((resolve) => setTimeout(resolve, CHECK_INTERVAL_MS));
        if (performance.now() >= this.#nextLookMs) {
          looks += 1;
          await this.#look();
        }
        if (waiter.hasNews || this.#stopped) return waiter.hasNews && !waiter.wasIdle;
      }
      this.#idleAtMs.set(name, performance.now());
      return false;
    } finally {
      this.#waiters.delete(waiter);
    }
  }

  /** Ends every wait, so that a process can stop without cutting them off. */
  stop(): void {
    this.#stopped = true;
  }

  async #look(): Promise<void> {
    const nowMs = performance.now();
    // While a look is slow, the next is put off, so that a struggling database gets no pile of them.
    this.#nextLookMs = nowMs + 4 * LOOK_INTERVAL_MS;
    // A Worker's request can be cancelled without its `finally`.
    for (const waiter of this.#waiters) if (waiter.untilMs < nowMs - STILL_IDLE_MS) this.#waiters.delete(waiter);
    const waiters = [...this.#waiters];
    const idle = new Set(await idleDestinations(this.#db, [...new Set(waiters.map((one) => one.destinationId))]));
    for (const waiter of waiters) {
      if (idle.has(waiter.destinationId)) waiter.wasIdle = true;
      else waiter.hasNews = true;
    }
    this.#nextLookMs = nowMs + LOOK_INTERVAL_MS;
  }
}

const byDatabase = new WeakMap<Database, Listeners>();

export function listenersOf({ db }: { db: Database }): Listeners {
  const listeners = byDatabase.get(db) ?? new Listeners(db);
  byDatabase.set(db, listeners);
  return listeners;
}
