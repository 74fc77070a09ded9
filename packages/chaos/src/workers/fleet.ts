import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, Seeded, until } from "@anyhook/testkit";
import { FAULTS, type Faults, FULL_SPOOL_FAULT } from "../faults.ts";
import type { StartFleet } from "../fleet.ts";
import { startProxy } from "../proxy.ts";
import { row } from "../trial.ts";
import { type Platform, startPlatform } from "./platform.ts";

/** The part of all calls that go wrong between the faults. */
const USUALLY_FAILING = { queues: 0.05, r2: 0.05 };
const SPOOL_BYTES = 256 * 1024;
const SPOOLED_IN_OUTAGE = 30;
const FAULT_MS = 3000;

function platformFaults(platform: Platform): Faults {
  function someAreSpooled(): Promise<unknown> {
    const enough = platform.counts.spooled + SPOOLED_IN_OUTAGE;
    // A spool that an earlier fault filled takes no more.
    const giveUpAtMs = performance.now() + 3 * FAULT_MS;
    return until("events to be spooled", () => platform.counts.spooled >= enough || performance.now() > giveUpAtMs);
  }
  return {
    "every queue send goes wrong": () => platform.during({ queues: 1 }, () => sleep(FAULT_MS)),

    "Postgres away, and half of R2's calls go wrong until after it is back": ({ trial: { postgres } }) =>
      platform.during({ r2: 0.5 }, async () => {
        await postgres.kill();
        await someAreSpooled();
        await postgres.start();
        await sleep(FAULT_MS);
      }),

    "Postgres away, and every call to R2 or a queue goes wrong": ({ trial: { postgres } }) =>
      platform.during({ r2: 1, queues: 1 }, async () => {
        await postgres.kill();
        await sleep(FAULT_MS);
        await postgres.start();
      }),
  };
}

/** The three Workers in one workerd, with queues and a bucket that fail. */
export const startWorkers: StartFleet = async (trial, { seed, plant }) => {
  const platform = await startPlatform(new Seeded(`platform ${seed}`), plant !== undefined);
  trial.atEnd(platform.close);
  const proxy = await startProxy(trial.postgres.url);
  trial.atEnd(proxy.close);
  const relay = await trial.startRelay([process.execPath, join(ROOT, "dist/faulty-edge.js"), "dev"], proxy.url, {
    CHAOS_PLATFORM_URL: platform.url,
    ANYHOOK_SPOOL_MAX_BYTES: `${SPOOL_BYTES}`,
    // What a lost message would have started waits for a sweep.
    ANYHOOK_SWEEP_INTERVAL: "5s",
  });

  return {
    relays: [relay],
    proxies: [proxy],
    faults: { ...FAULTS, ...FULL_SPOOL_FAULT, ...platformFaults(platform) },
    senders: 8,
    backlogEvents: 200,
    begin: () => Object.assign(platform.failing, USUALLY_FAILING),
    report() {
      const { queues, r2, spooled } = platform.counts;
      row(queues, "queue sends failed, hung or vanished");
      row(r2, "calls to R2 failed or hung");
      row(spooled, "writes of an event to R2 were let through");
      trial.demand(queues > 0 && r2 > 0 && spooled > 0, "The queues and R2 were not both tried. Give it more faults.");
    },
  };
};
