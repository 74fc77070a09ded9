import { join } from "node:path";
import { commandOf, ROOT } from "@anyhook/testkit";
import { startArchive } from "./archive.ts";
import { FAULTS, type Faults, FULL_SPOOL_FAULT, type Targets } from "./faults.ts";
import { startProxy } from "./proxy.ts";
import type { Trial } from "./trial.ts";

const SMALL_SPOOL_BYTES = 512 * 1024;

/** What a storm strikes on one host, and how hard. */
export interface Fleet extends Pick<Targets, "relays" | "proxies"> {
  faults: Faults;
  senders: number;
  /** Senders pause while this many are on their way, so that faults meet delivery as well as ingest. */
  backlogEvents: number;
  /** Called once the apps are made. */
  begin?(): void;
  report?(): void | Promise<void>;
}

export type StartFleet = (trial: Trial, options: { seed: number; plant?: string; bucket?: boolean }) => Promise<Fleet>;

/** Two processes, each with a spool of its own. */
export const startProcesses: StartFleet = async (trial, { seed, plant, bucket }) => {
  const command = plant ? [process.execPath, join(ROOT, `dist/${plant}.js`), "serve"] : commandOf("node");
  const proxies = [await startProxy(trial.postgres.url), await startProxy(trial.postgres.url)] as const;
  for (const proxy of proxies) trial.atEnd(proxy.close);
  const archive = bucket ? await startArchive(trial, seed) : undefined;
  const relays: Fleet["relays"] = [
    await trial.startRelay(command, proxies[0].url, {
      ...archive?.env,
      ANYHOOK_SPOOL_MAX_BYTES: `${SMALL_SPOOL_BYTES}`,
    }),
    await trial.startRelay(command, proxies[1].url, archive?.env),
  ];
  return {
    relays,
    proxies: [...proxies],
    // The planted bug hides the database's absence, so no spool would fill.
    faults: { ...FAULTS, ...(!plant && FULL_SPOOL_FAULT), ...archive?.faults },
    senders: 512,
    backlogEvents: 50_000,
    begin: () => archive?.begin(relays),
    report: () => archive?.report(relays),
  };
};
