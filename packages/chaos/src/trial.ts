import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "@anyhook/testkit";
import { Ledger } from "./ledger.ts";
import { type Receiver, startReceiver } from "./receiver.ts";
import { type RelayUnderTest, startRelayUnderTest } from "./relay-under-test.ts";

const PROGRESS_MS = 5000;
/** Longer than a lease, or a breaker's first probe. */
const QUIET_MS = 45_000;

export const shown = (count: number) => Math.round(count).toLocaleString("en");
export const row = (count: number, text: string) => console.log(`${shown(count).padStart(12)}  ${text}`);

/** What every experiment has: a Postgres, relays, a destination, the ledger, and a verdict. */
export class Trial {
  readonly ledger: Ledger;
  readonly #startMs = performance.now();
  readonly #relays: RelayUnderTest[] = [];
  readonly #cleanUps: (() => unknown)[] = [];
  readonly #unmet = new Set<string>();
  postgres!: Awaited<ReturnType<typeof startPostgres>>;
  receiver!: Receiver;
  /** The counts that are shown as it runs: the ledger's, unless the experiment keeps its own. */
  progress: { acknowledged: number; arrived: number };
  /** Whatever repeats must stop once this is set. */
  over = false;

  private constructor(bodyBytes: number) {
    this.ledger = new Ledger(bodyBytes);
    this.progress = this.ledger;
  }

  /** Runs an experiment, removes all that it started, and says whether every demand was met. */
  static async run(bodyBytes: number, experiment: (trial: Trial) => Promise<void>): Promise<boolean> {
    const trial = new Trial(bodyBytes);
    try {
      // A short log keeps each recovery short. Commits are synced, as by default.
      trial.postgres = await startPostgres({ max_wal_size: "256MB" });
      trial.atEnd(trial.postgres.remove);
      trial.receiver = await startReceiver(trial.ledger);
      trial.atEnd(trial.receiver.close);
      await Promise.race([experiment(trial), trial.#watch()]);
    } catch (error) {
      trial.demand(false, (error as Error).message);
    } finally {
      trial.over = true;
      for (const step of trial.#cleanUps.toReversed()) await step();
    }
    for (const unmet of trial.#unmet) console.log(`FAILED: ${unmet}`);
    if (trial.#unmet.size === 0) console.log("Passed.");
    return trial.#unmet.size === 0;
  }

  atEnd(step: () => unknown): void {
    this.#cleanUps.push(step);
  }

  say(text: string): void {
    console.log(`${((performance.now() - this.#startMs) / 1000).toFixed(1).padStart(7)} s  ${text}`);
  }

  demand(isMet: boolean, otherwise: string): void {
    if (!isMet) this.#unmet.add(otherwise);
  }

  async startRelay(...given: Parameters<typeof startRelayUnderTest>): Promise<RelayUnderTest> {
    const relay = await startRelayUnderTest(...given);
    this.#relays.push(relay);
    this.atEnd(relay.remove);
    return relay;
  }

  /** Waits until `isDone`, or else gives false once nothing has been acknowledged and nothing has arrived for long. */
  async progressTo(isDone: () => boolean): Promise<boolean> {
    let last = { count: -1, atMs: 0 };
    while (!isDone()) {
      const count = this.ledger.acknowledged + this.ledger.arrived;
      if (count !== last.count) last = { count, atMs: performance.now() };
      if (this.over || performance.now() - last.atMs > QUIET_MS) return false;
      await sleep(10);
    }
    return true;
  }

  /** Waits for what was acknowledged to arrive, and prints how the two compare. */
  async compare(): Promise<void> {
    const { ledger } = this;
    await this.progressTo(() => ledger.missing === 0);
    this.say("done");
    row(ledger.acknowledged, "events acknowledged");
    row(ledger.arrived, "arrived, with the same id and bytes");
    row(ledger.missing, "lost");
    row(ledger.repeats, `arrived again (a repeat rate of ${((100 * ledger.repeats) / ledger.arrived).toFixed(3)}%)`);
    row(ledger.copies, "were stored twice, as a sender with no idempotency key heard no 200 and sent again");
    this.demand(ledger.acknowledged === ledger.messages, "Some messages were never acknowledged.");
    this.demand(ledger.missing === 0, `${shown(ledger.missing)} acknowledged events never arrived.`);
    this.demand(ledger.altered === 0, `${shown(ledger.altered)} events arrived with other bytes.`);
    this.demand(ledger.duplicates === 0, `${shown(ledger.duplicates)} events were stored twice for no reason.`);
  }

  /** Shows progress. Rejects when a relay dies or the run is interrupted. */
  #watch(): Promise<never> {
    return new Promise((_, reject) => {
      const timer = setInterval(() => {
        this.say(`${shown(this.progress.acknowledged)} acknowledged, ${shown(this.progress.arrived)} arrived`);
        try {
          for (const relay of this.#relays) relay.checkAlive();
        } catch (error) {
          reject(error);
        }
      }, PROGRESS_MS);
      this.atEnd(() => clearInterval(timer));
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => reject(new Error("It was interrupted.")));
    });
  }
}
