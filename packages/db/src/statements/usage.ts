import type { Database } from "../database.ts";
import type { PlanName } from "../statuses.ts";
import { rowsOf, scalarOf } from "./call.ts";

/** The limits that statements enforce. Null is no limit. */
export type Quotas = Record<
  PlanName,
  { retentionDays: number; eventsPerMonth: number | null; storedBytes: number | null }
>;

export interface Usage {
  eventsThisMonth: number;
  storedBytes: number;
  replayedToday: number;
  apps: number;
}

export async function readUsage(db: Database, tenantId: string): Promise<Usage> {
  const [usage] = await rowsOf<Usage>(
    db,
    `select (accepted + over_quota)::float8 as events_this_month, stored_bytes::float8,
            coalesce((select replayed from replay_usage
                      where tenant_id = $1 and day = (coalesce($2, now()) at time zone 'UTC')::date), 0)::float8 as replayed_today,
            (select count(*) from apps where tenant_id = $1 and deleted_at is null and built_in is null)::integer as apps
     from usage_of($1, coalesce($2, now()))`,
    [tenantId, db.now()],
  );
  return usage as Usage;
}

/** Counts events toward today's replays. False, with nothing counted, where that would pass the limit. */
export function countReplays(db: Database, tenantId: string, events: number, limit: number | null): Promise<boolean> {
  return scalarOf(db, "select count_replays($1, $2, $3, $4)", [tenantId, events, limit, db.now()]);
}

/** From this moment the account is gone to its users. Pruning removes its rows. */
export async function expireTenant(db: Database, tenantId: string): Promise<void> {
  await db.query("update tenants set expires_at = coalesce($2, now()) where id = $1", [tenantId, db.now()]);
}
