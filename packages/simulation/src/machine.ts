import { type Answer, type IngestRequest, type Log, Spool, type Work } from "@anyhook/core";
import { createDatabase } from "@anyhook/db";
import { ROLES } from "@anyhook/scheduler/roles";
import { keepSpool } from "@anyhook/scheduler/spool-keeper";
import { type NodeRelay, wireRelay } from "@anyhook/scheduler/wire";
import type { Destinations } from "./destinations.ts";
import { Disk } from "./disk.ts";
import { faultyDriver } from "./faulty-driver.ts";
import { Life } from "./life.ts";
import { newKeyring, SETTINGS } from "./owner.ts";
import type { Plant } from "./plants.ts";
import type { Stage } from "./stage.ts";

type Process = NodeRelay & { life: Life; spool: Spool; keepingSpool: boolean };

const PROGRAMMING_ERROR = /^(Type|Range|Reference|Syntax)Error$/;

/** Runs the Node host, and starts it again after a crash. Only its clock and its disk last. */
export class Machine {
  readonly name: string;
  readonly disk: Disk;
  readonly #stage: Stage;
  readonly #destinations: Destinations;
  readonly #plant: Plant;
  #process: Process | undefined;
  #starts = 0;
  skewMs = 0;

  constructor(stage: Stage, name: string, destinations: Destinations, plant: Plant) {
    this.#stage = stage;
    this.name = name;
    this.disk = new Disk(stage);
    this.#destinations = destinations;
    this.#plant = plant;
    this.#start();
  }

  /** Null where the connection is refused or cut. */
  post(request: IngestRequest): Promise<Answer | null> {
    const process = this.#process;
    if (!process) return Promise.resolve(null);
    return new Promise((resolve, reject) => {
      process.life.atCrash(() => resolve(null));
      process.life.act(() => process.ingest(process.relay, request)).then(resolve, reject);
    });
  }

  // The host's timers would spend most statements on finding nothing, so the simulation calls these in their place.
  poll(): void {
    this.#process?.scheduler?.poll().catch((fault) => this.#logged({ fault }, "the poll failed"));
  }

  sweep(): void {
    this.#process?.scheduler?.sweep().catch((fault) => this.#logged({ fault }, "the sweep failed"));
  }

  async keepSpool(): Promise<void> {
    const process = this.#process;
    if (!process || process.keepingSpool) return;
    process.keepingSpool = true;
    await keepSpool(process.relay, process.spool).catch((fault) => this.#logged({ fault }, "keeping the spool failed"));
    process.keepingSpool = false;
  }

  #logged({ fault }: { fault?: Partial<Error> }, message: string): void {
    this.#stage.note(`${this.name} logs: ${message} (${fault?.name})`);
    if (PROGRAMMING_ERROR.test(fault?.name ?? "")) {
      this.#stage.history.errors.push(`${message}: ${fault?.stack ?? JSON.stringify(fault)}`);
    }
  }

  #start(): void {
    const stage = this.#stage;
    const life = new Life(stage, `${this.name}${++this.#starts}`);
    const nowMs = () => stage.clockMs(this.skewMs);
    const honest = {
      driver: faultyDriver(stage, life, stage),
      store: this.disk.storeFor(life),
      send: this.#destinations.senderFor(life, nowMs),
      bucket: stage.bucket?.storeFor(life),
    };
    const { driver, store, send, bucket } = { ...honest, ...this.#plant.seams?.(honest, stage) };
    const spool = new Spool(store, { maxBytes: stage.scenario.spoolBytes, maxListed: 1000, sharesFiles: true });
    const log: Log = { debug() {}, info() {}, warn() {}, error: (fields, message) => this.#logged(fields, message) };
    const parts = { db: createDatabase(driver), spool, bucket, keyring: newKeyring(), settings: SETTINGS, log, nowMs };
    const wired = wireRelay(parts, ROLES, { send });
    wired.relay.wake = faultyWake(stage, life, wired.relay.wake);

    this.#process = { ...wired, life, spool, keepingSpool: false };
    life.atCrash(() => {
      this.#process = undefined;
      stage.world.after(stage.random.pick([50, 1000, 8000]), () => this.#start());
    });
  }
}

function faultyWake({ faults, random, world }: Stage, life: Life, wake: (work: Work[]) => Promise<void>) {
  function pass(work: Work): void {
    if (faults.strikes("wake-up lost", life.name)) return;
    void wake([work]);
    if (faults.strikes("wake-up duplicated", life.name)) world.after(random.pick([1, 10, 2000]), () => pass(work));
  }
  return (work: Work[]) => life.act(async () => work.forEach(pass));
}
