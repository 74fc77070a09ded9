import type { OutboundRequest, OutboundResponse } from "@anyhook/core";
import type { QueryResult } from "@anyhook/db";
import { Seeded } from "@anyhook/testkit";
import { Bucket } from "./bucket.ts";
import type { SimulatedDatabase } from "./database.ts";
import { type Fault, Faults } from "./faults.ts";
import { History } from "./history.ts";
import { drawScenario, type Scenario } from "./scenario.ts";
import { VirtualWorld } from "./virtual-world.ts";

/** Seconds before a month ends, so that runs cross it. */
const START_MS = Date.parse("2030-01-31T23:59:50Z");

/** What all the actors of one seed share. */
export class Stage {
  readonly world = new VirtualWorld();
  readonly history = new History();
  readonly trace: string[] = [];
  readonly random: Seeded;
  readonly scenario: Scenario;
  readonly faults: Faults;
  /** In the seeds in which it can fail. */
  readonly bucket: Bucket | undefined;
  readonly #database: SimulatedDatabase;
  /** Answers the requests that are for the sender that loses requests, in a seed that has one. */
  serveProvider?: (request: OutboundRequest) => Promise<OutboundResponse> | undefined;
  databaseSkewMs = 0;
  databaseAwayUntilMs = 0;

  constructor(seed: number, database: SimulatedDatabase, onlyFaults?: Fault[]) {
    this.#database = database;
    this.random = new Seeded(`stage ${seed}`);
    this.scenario = drawScenario(this.random);
    this.faults = new Faults(this.random, (line) => this.note(line), onlyFaults);
    this.bucket = this.faults.canStrike("bucket failed") ? new Bucket(this) : undefined;
  }

  note(line: string): number {
    this.trace.push(`${(this.world.nowMs / 1000).toFixed(3).padStart(9)} ${line}`);
    return this.world.nowMs;
  }

  clockMs(skewMs: number): number {
    return START_MS + this.world.nowMs + skewMs;
  }

  /** Runs a statement at once and with no fault. */
  query(text: string, params?: unknown[]): Promise<QueryResult> {
    return this.world.outside(() => this.#database.queryAt(this.clockMs(this.databaseSkewMs), text, params));
  }
}
