import { type Relay, SECOND_MS } from "@anyhook/core";
import { returnLostLeases } from "@anyhook/db";

/** A statement that was given up may still run once the database is back, so its leases are looked for this long. */
const LOOK_FOR_MS = 5 * SECOND_MS;
/** The leases of older statements run out by themselves. */
const REMEMBERED_STATEMENTS = 200;

/**
 * A statement that fails on this side may have granted its leases all the same, as when Postgres freezes for longer
 * than we wait. Nobody would use them, and their deliveries would wait a minute or more. So they are given back.
 */
export class LostLeases {
  #lost: { token: number; destinationIds: string[]; forgetAtMs?: number }[] = [];

  /** Runs a statement that may grant leases, with a token to mark them by. */
  async watch<Value>(statement: (token: number) => Promise<Value>, destinationIds: () => string[]): Promise<Value> {
    const token = Math.floor(Math.random() * 2 ** 31);
    try {
      return await statement(token);
    } catch (error) {
      this.#lost = [...this.#lost.slice(1 - REMEMBERED_STATEMENTS), { token, destinationIds: destinationIds() }];
      throw error;
    }
  }

  async giveBack({ db }: Relay): Promise<void> {
    const lost = this.#lost;
    if (lost.length === 0) return;
    const tokens = lost.map(({ token }) => token);
    await returnLostLeases(db, [...new Set(lost.flatMap(({ destinationIds }) => destinationIds))], tokens);
    const nowMs = performance.now();
    for (const statement of lost) statement.forgetAtMs ??= nowMs + LOOK_FOR_MS;
    this.#lost = this.#lost.filter(({ forgetAtMs = Number.POSITIVE_INFINITY }) => forgetAtMs > nowMs);
  }
}
