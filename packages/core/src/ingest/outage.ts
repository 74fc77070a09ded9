import { databaseErrorIn, isMigrating } from "@anyhook/db";
import { withDeadline } from "../deadline.ts";
import { overloaded, RelayError } from "../errors.ts";
import { faultOf } from "../log.ts";
import type { Relay } from "../relay.ts";
import { SECOND_MS } from "../units.ts";

/** How long ingest waits for the database when the spool cannot take the event. Then it answers 503. */
export const STORE_DEADLINE_MS = 10 * SECOND_MS;
/** During an outage, one read and one write try the database this often. The others go straight to the spool. */
const DATABASE_RECHECK_MS = SECOND_MS;

class LateError extends Error {
  override name = "LateError";
}

type Access = "read" | "write";

/** One thing that ingest needs done, and the two ways to do it. */
export interface Choice<Value> {
  access: Access;
  /** `isWanted` turns false once the sender has its answer. A write that has not begun by then should be skipped. */
  database(isWanted: () => boolean): Promise<Value>;
  /** Gives undefined where the spool cannot stand in for the database. */
  spool(): Promise<Value | undefined>;
  /** Time that the database gets on top of the usual, for a large write. */
  extraMs?: number;
}

/** Chooses between the database and the spool, and remembers an outage so that few senders have to wait to discover it. */
export class Outage {
  /**
   * When each kind of access may next try the database. It is absent while that kind works. They are kept apart
   * because a database can answer reads and refuse writes, and so that reads cannot use up the writes' tries.
   */
  readonly #recheckAtMs = new Map<Access, number>();
  #spoolFailing = false;

  /** Tries the database briefly, then the spool, and then gives the database a longer wait. */
  async choose<Value>(relay: Relay, { access, database, spool, extraMs = 0 }: Choice<Value>): Promise<Value> {
    let wanted = true;
    let asked: Promise<Value> | undefined;
    try {
      if (relay.spool && this.#mayAsk(access)) {
        asked = database(() => wanted);
        try {
          const value = await withDeadline(asked, relay.settings.spoolAfterMs + extraMs, () => new LateError());
          this.#end(relay, access);
          return value;
        } catch (error) {
          // A refusal such as "no such app" is an answer, so the database is there.
          if (error instanceof RelayError) this.#end(relay, access);
          const fault = databaseErrorIn(error);
          if (!fault && !(error instanceof LateError)) throw error;
          if (!fault?.causedByData) this.#begin(relay, error);
          if (error instanceof LateError) this.#recheckWhenAnswered(asked);
        }
      }
      const spooled = relay.spool && (await this.#trySpool(relay, spool));
      if (spooled !== undefined && !(spooled instanceof RelayError)) return spooled;
      // If the database fails too, a full spool is the reason to give.
      const full = spooled instanceof RelayError ? spooled : undefined;
      return await withDeadline(
        asked ?? database(() => wanted),
        STORE_DEADLINE_MS + extraMs,
        () => full ?? overloaded({ cause: "database_slow" }, "The event could not be stored in time."),
      ).catch((error) => Promise.reject(databaseErrorIn(error) ? (full ?? error) : error));
    } finally {
      wanted = false;
    }
  }

  #mayAsk(access: Access): boolean {
    const recheckAtMs = this.#recheckAtMs.get(access);
    if (recheckAtMs === undefined) return true;
    if (performance.now() < recheckAtMs) return false;
    this.#recheckAtMs.set(access, performance.now() + DATABASE_RECHECK_MS);
    return true;
  }

  /** A late answer is the first sign that a frozen database is moving again, so the next request tries it at once. */
  #recheckWhenAnswered(late: Promise<unknown>): void {
    const recheck = () => {
      for (const access of this.#recheckAtMs.keys()) this.#recheckAtMs.set(access, 0);
    };
    late.then(recheck, (error) => error instanceof RelayError && recheck());
  }

  /** Either kind of failure stops both, so that one request does not wait once to read and again to write. */
  #begin({ log }: Relay, error: unknown): void {
    if (this.#recheckAtMs.size === 0 && !isMigrating(error))
      log.warn({ fault: faultOf(error) }, "the database is away, so events are spooled");
    const recheckAtMs = performance.now() + DATABASE_RECHECK_MS;
    this.#recheckAtMs.set("read", recheckAtMs).set("write", recheckAtMs);
  }

  #end({ log }: Relay, access: Access): void {
    this.#recheckAtMs.delete("read");
    if (access === "read") return;
    if (this.#recheckAtMs.delete("write")) log.info({}, "events go to the database again");
    this.#spoolFailing = false;
  }

  /** Gives the spool's refusal if it is full, and undefined if it fails. A failure is logged once in an outage. */
  #trySpool<Value>({ log }: Relay, spool: Choice<Value>["spool"]): Promise<Value | RelayError | undefined> {
    return spool().catch((error) => {
      if (error instanceof RelayError && error.overload) return error;
      if (!this.#spoolFailing) log.error({ fault: faultOf(error) }, "the spool cannot take events");
      this.#spoolFailing = true;
      return undefined;
    });
  }
}
