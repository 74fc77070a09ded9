import type { Database } from "../database.ts";
import type { IncidentKind } from "../statuses.ts";
import { rowsOf } from "./call.ts";

export interface Incident {
  alertId: string;
  kind: IncidentKind;
  subjectId: string;
  tenantId: string;
  appSlug: string | null;
  rangeFrom: Date;
  startedAt: Date;
}

/** Oldest first. */
export function unalertedIncidents(db: Database, limit: number): Promise<Incident[]> {
  return rowsOf(
    db,
    `select alert_id, kind, subject_id, tenant_id, (select slug from apps where id = i.app_id) as app_slug, range_from, started_at
     from incidents i where alert_id is not null order by alert_id limit $1`,
    [limit],
  );
}

export async function markAlerted(db: Database, alertId: string): Promise<void> {
  await db.query("update incidents set alert_id = null where alert_id = $1", [alertId]);
}

export interface DestinationHealth {
  id: string;
  enabled: boolean;
  failuresInARow: number;
  /** Null unless its breaker is open. */
  probeAt: Date | null;
  backlog: number;
  oldestWaitingAt: Date | null;
  oldestWaitingEventId: string | null;
}

export function destinationHealth(db: Database, appId: string): Promise<DestinationHealth[]> {
  return rowsOf(
    db,
    `select d.id, d.enabled, d.failures_in_a_row, d.probe_at, e.received_at as oldest_waiting_at, e.id as oldest_waiting_event_id,
            ((select count(*) from waiting where destination_id = d.id and leased_until is null and not blocked)
             + (select count(*) from waiting where destination_id = d.id and leased_until is not null and not withdrawn)
             + (select count(*) from waiting where destination_id = d.id and order_hash is not null and blocked))::integer as backlog
     from destinations d, oldest_waiting_event(d.id) e
     where d.app_id = $1 and d.deleted_at is null order by d.position`,
    [appId],
  );
}
