import type { Database } from "../database.ts";
import type { DestinationKind } from "../statuses.ts";
import { rowsOf, scalarOf } from "./call.ts";

export interface DatabaseFigures {
  lastSweepAt: Date | null;
  backlogAgeMs: number;
  backlogTenantId: string | null;
  isArchivingFailing: boolean;
  /** One for each sampled event, and for each first attempt of one, in no order. */
  acknowledgementsMs: number[];
  deliveryLagsMs: number[];
}

/** Reads at most this many due destinations and recent events, so its cost does not grow with the database. */
export async function readFigures(
  db: Database,
  sample: { kinds: readonly DestinationKind[]; destinations: number; events: number; windowMs: number },
): Promise<DatabaseFigures> {
  const params = [sample.destinations, sample.events, sample.windowMs, db.now(), sample.kinds];
  return (
    await rowsOf<DatabaseFigures>(db, "select * from health_figures($1, $2, $3, $4, $5)", params)
  )[0] as DatabaseFigures;
}

/** False on a standby, and where `default_transaction_read_only` is on, as hosts set it when a disk is full. */
export function isWritable(db: Database): Promise<boolean> {
  return scalarOf(db, "select current_setting('transaction_read_only') = 'off'", []);
}

export async function recordSweep(db: Database): Promise<void> {
  await db.query(
    "insert into heartbeats (name, at) values ('sweep', coalesce($1, now())) on conflict (name) do update set at = excluded.at",
    [db.now()],
  );
}
