import { databaseErrorIn } from "@anyhook/db";
import { withDeadline } from "../deadline.ts";
import { overloaded, RelayError } from "../errors.ts";
import { faultOf } from "../log.ts";
import type { Relay } from "../relay.ts";
import { SECOND_MS } from "../units.ts";

/** How long ingest waits for the database when the spool cannot take the event. Then it answers 503. */
export const STORE_DEADLINE_MS = 10 * SECOND_MS;
/** During an outage, one request this often tries the database. The others go straight to the spool. */
const DATABASE_RECHECK_MS = SECOND_MS;

class LateError extends Error {
  override name = "LateError";
}

export interface Choice<Value> {
  /** A sender that has been answered may send again, so a write that has not begun by then is no longer wanted. */
  database(isWanted: () => boolean): Promise<Value>;
  /** Undefined where the spool cannot stand in. */
  spool(): Promise<Value | undefined>;
  /** Time that the database gets on top of the usual, for a large write. */
  extraMs?: number;
}

/** Chooses between the database and the spool. During an outage, one request a second waits for the database. */
export class Outage {
  #recheckAtMs: number | null = null;
  #spoolFailing = false;

  async choose<Value>(relay: Relay, { database, spool, extraMs = 0 }: Choice<Value>): Promise<Value> {
    let wanted = true;
    let asked: Promise<Value> | undefined;
    try {
      if (relay.spool && this.#mayAsk()) {
        asked = database(() => wanted);
        try {
          const value = await withDeadline(asked, relay.settings.spoolAfterMs + extraMs, () => new LateError());
          this.#end(relay);
          return value;
        } catch (error) {
          const fault = databaseErrorIn(error);
          if (!fault && !(error instanceof LateError)) throw error;
          if (!fault?.causedByData) this.#begin(relay, error);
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

  #mayAsk(): boolean {
    if (this.#recheckAtMs === null) return true;
    if (performance.now() < this.#recheckAtMs) return false;
    this.#recheckAtMs = performance.now() + DATABASE_RECHECK_MS;
    return true;
  }

  #begin({ log }: Relay, error: unknown): void {
    if (this.#recheckAtMs === null) log.warn({ fault: faultOf(error) }, "the database is away, so events are spooled");
    this.#recheckAtMs = performance.now() + DATABASE_RECHECK_MS;
  }

  #end({ log }: Relay): void {
    if (this.#recheckAtMs !== null) log.info({}, "events go to the database again");
    this.#recheckAtMs = null;
    this.#spoolFailing = false;
  }

  #trySpool<Value>({ log }: Relay, spool: Choice<Value>["spool"]): Promise<Value | RelayError | undefined> {
    return spool().catch((error) => {
      if (error instanceof RelayError && error.overload) return error;
      if (!this.#spoolFailing) log.error({ fault: faultOf(error) }, "the spool cannot take events");
      this.#spoolFailing = true;
      return undefined;
    });
  }
}
