import type { Database } from "@anyhook/db";
import type { Log } from "./log.ts";
import type { Keyring } from "./sealing/keyring.ts";
import type { Settings } from "./settings/settings.ts";

/** Work that goes in short steps, and makes no request. */
export type Job = { kind: "replay"; id: string } | { kind: "prune" } | { kind: "alerts" };

/** Something in the database that is worth a look now. */
export type Work = { kind: "destination"; id: string } | Job;

/** What a host hands to the core. */
export interface Relay {
  db: Database;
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
