import { type Database, shardOf } from "@anyhook/db";
import type { Publisher } from "./delivery/publisher.ts";
import type { Sender } from "./delivery/sender.ts";
import type { FileStore } from "./file-store.ts";
import { faultOf, type Log } from "./log.ts";
import type { Mailer } from "./mail.ts";
import type { Keyring } from "./sealing/keyring.ts";
import type { Settings } from "./settings/settings.ts";
import type { Spool } from "./spool/spool.ts";
import type { RunScript } from "./transform/runner.ts";

/**
 * A slow job waits on another server, so a host keeps it from holding up the rest. With `afterMs` it is due only then,
 * which matters to a host that seldom sweeps.
 */
export type JobWork = { kind: "job"; id: string; slow?: true; afterMs?: number };

export const jobWork = (id: string): JobWork => ({ kind: "job", id });
export const slowJobWork = (id: string): JobWork => ({ kind: "job", id, slow: true });

// These jobs never end, and have the same ids in every database. Resealing has the third, and the backfill the fifth.
export const ALERTS_JOB = jobWork("00000000-0000-7000-8000-000000000001");
export const PRUNE_JOB = jobWork("00000000-0000-7000-8000-000000000002");
export const WATCH_JOB = jobWork("00000000-0000-7000-8000-000000000004");
export const PACK_JOB = slowJobWork("00000000-0000-7000-8000-000000000006");

/** The spool holds events: any, or those after this file. */
export type SpoolWork = { kind: "spool"; after?: string };

/** Something stored that is worth a look now. */
export type Work = { kind: "destination"; id: string } | JobWork | SpoolWork;

/** What a host hands to the core. */
export interface Relay {
  db: Database;
  /** Absent where it is turned off. */
  spool?: Spool;
  /** Where old bodies go. Absent where they stay in the database. */
  bucket?: FileStore<"blocks">;
  /** Absent where mail is not set up, and in a Worker that only queues it. */
  mailer?: Mailer;
  /** Absent in the ingest Worker. */
  runScript?: RunScript;
  /** Absent on a host that cannot keep a connection to a broker. */
  publisher?: Publisher;
  /** For the jobs that call a provider. Absent in a Worker that only queues them. */
  send?: Sender;
  keyring: Keyring;
  settings: Settings;
  log: Log;
  nowMs(): number;
  /** Only a hint: it may be lost or repeated, and it never rejects. The sweep finds whatever it missed. */
  wake(work: Work[]): Promise<void>;
}

export function wakeDestinations(relay: Relay, ids: Iterable<string>): Promise<void> {
  return relay.wake([...new Set(ids)].map((id) => ({ kind: "destination", id })));
}

/** After a change to an account's routes. It never rejects, as the next sync would repair it. */
export async function refreshSnapshot(relay: Relay, tenantSlug: string): Promise<void> {
  await relay.spool?.snapshot
    .save(relay, shardOf(tenantSlug))
    .catch((error) => relay.log.warn({ fault: faultOf(error) }, "the snapshot of routes was not refreshed"));
}
