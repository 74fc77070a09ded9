import { LEASE_GRACE_MS } from "@anyhook/core";
import { DatabaseError, type Driver, type QueryResult, STATEMENT_TIMEOUT_MS } from "@anyhook/db";
import type { Life } from "./life.ts";
import type { Stage } from "./stage.ts";

/** A lease promises nothing to a process that hears of it later than its grace. */
const LONGEST_ANSWER_MS = LEASE_GRACE_MS - 1000;

const shown = (value: unknown) => (value instanceof Uint8Array ? `(${value.length} bytes)` : `${value}`.slice(0, 60));
const nameOf = (text: string) =>
  /^select (?:\* from )?(\w+)\(/.exec(text)?.[1] ?? text.replace(/\s+/g, " ").slice(0, 60);

/** A process's connection to the database. Each statement runs whole, at one moment between its call and its answer. */
export function faultyDriver(stage: Stage, life: Life, database: Driver): Driver {
  const { faults, history, random, world } = stage;

  function cutOff(ms: number): Promise<void> {
    history.cutOff.push({ process: life.name, fromMs: world.nowMs, toMs: world.nowMs + ms });
    return world.sleep(ms);
  }

  async function execute(text: string, params?: unknown[]): Promise<QueryResult> {
    const result = await database.query(text, params).catch((error) => {
      history.errors.push(`The database refused ${nameOf(text)}: ${error.message}`);
      throw error;
    });
    stage.note(`${life.name} ${nameOf(text)} -> ${result.rows.map((row) => row.map(shown).join(" ")).join("; ")}`);
    return result;
  }

  async function roundTrip(text: string, params?: unknown[]): Promise<QueryResult> {
    await world.sleep(random.between(0, 4));
    if (faults.strikes("statement stalled", life.name)) await cutOff(random.pick([700, 3000, 14_000, 28_000]));
    if (world.nowMs < stage.databaseAwayUntilMs || faults.strikes("statement failed", life.name)) {
      await cutOff(random.pick([0, 0, 5000]));
      throw new DatabaseError("connect ECONNREFUSED", "ECONNREFUSED");
    }
    if (faults.strikes("commit after its caller gave up", life.name)) {
      const waitMs = random.pick([100, STATEMENT_TIMEOUT_MS]);
      world.after(waitMs + random.pick([5, 2000, 15_000]), () => execute(text, params).catch(() => {}));
      await cutOff(waitMs);
      throw new DatabaseError("Connection terminated unexpectedly");
    }

    const result = await execute(text, params);
    if (faults.strikes("answer lost", life.name)) {
      await cutOff(random.pick([0, 0, STATEMENT_TIMEOUT_MS]));
      throw new DatabaseError("read ECONNRESET", "ECONNRESET");
    }
    const stalled = faults.strikes("answer stalled", life.name);
    const answerMs = stalled ? random.pick([700, LONGEST_ANSWER_MS]) : random.between(0, 4);
    history.slowestAnswerMs = Math.max(history.slowestAnswerMs, answerMs);
    await (stalled ? cutOff(answerMs) : world.sleep(answerMs));
    return result;
  }

  async function timed(text: string, params?: unknown[]): Promise<QueryResult> {
    const askedAtMs = world.nowMs;
    const result = await roundTrip(text, params);
    if (nameOf(text) === "read_bodies")
      history.slowestReadMs = Math.max(history.slowestReadMs, world.nowMs - askedAtMs);
    return result;
  }

  return { query: (text, params) => life.act(() => timed(text, params)) };
}
