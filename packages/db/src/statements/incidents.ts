import type { Database } from "../database.ts";
import { DESTINATION_KINDS, type HealthState, type IncidentKind } from "../statuses.ts";
import { rowsOf, scalarOf } from "./call.ts";

export interface Incident {
  kind: IncidentKind;
  subjectId: string;
  tenantId: string;
  appSlug: string | null;
  /** Set where the subject is a destination. It is empty once that has been deleted. */
  sealedDestination: Uint8Array | null;
  rangeFrom: Date;
  startedAt: Date;
}

const INCIDENT = `kind, subject_id, tenant_id, (select slug from apps where id = i.app_id) as app_slug,
  (select sealed_config from destinations where id = i.subject_id) as sealed_destination, range_from, started_at`;

/** Oldest first. */
export function unalertedIncidents(db: Database, limit: number) {
  return rowsOf<Incident & { alertId: string }>(
    db,
    `select coalesce(alert_id, new_kind_alert_id) as alert_id, ${INCIDENT}
     from incidents i where alert_id is not null or new_kind_alert_id is not null order by 1 limit $1`,
    [limit],
  );
}

export async function markAlerted(db: Database, alertId: string): Promise<void> {
  await db.query(
    "update incidents set alert_id = null, new_kind_alert_id = null where alert_id = $1 or new_kind_alert_id = $1",
    [alertId],
  );
}

/** An account's incidents that have had their alert and are still going on, newest first. */
export function ongoingIncidents(db: Database, tenantId: string, limit: number): Promise<Incident[]> {
  return rowsOf(
    db,
    `select ${INCIDENT} from incidents i, coalesce($3, now()) now
     where tenant_id = $1 and ended_at is null and coalesce(alert_id, new_kind_alert_id) is null
       and (select deleted_at from apps where id = i.app_id) is null
       and case when kind in ('circuit_opened', 'attempts_exhausted', 'delivery_stalled')
                  then (select deleted_at is null from destinations where id = i.subject_id)
                when kind = 'connection_broken' then true
                when kind = 'source_silent' then (select expect_every_ms is not null from apps where id = i.app_id)
                when kind = 'signatures_rejected' then last_at >= greatest(now - interval '24 h', last_accepted_at(app_id))
                when kind = 'quota_nearly_used' then utc_month(last_at) = utc_month(now)
                when kind = 'storage_nearly_full' then last_at >= now - interval '24 h' end
     order by started_at desc limit $2`,
    [tenantId, limit, db.now()],
  );
}

/** Each of these two says whether it found anything to alert. */
export const watchDestinations = (db: Database) =>
  scalarOf<boolean>(db, "select watch_destinations($1, $2)", [DESTINATION_KINDS, db.now()]);

export const watchSources = (db: Database) => scalarOf<boolean>(db, "select watch_sources($1)", [db.now()]);

export interface DestinationHealth {
  id: string;
  state: HealthState;
  failuresInARow: number;
  /** Null unless its breaker is open. */
  probeAt: Date | null;
  backlog: number;
  oldestWaitingAt: Date | null;
  oldestWaitingEventId: string | null;
  /** When the longest wait began, which for a replayed event is later than its arrival. */
  waitingSince: Date | null;
}

export function destinationHealth(db: Database, appIds: string[]): Promise<DestinationHealth[]> {
  return rowsOf(
    db,
    `select d.id, d.failures_in_a_row, d.probe_at, backlog_of(d.id) as backlog, longest_wait_began(d.id) as waiting_since,
            e.received_at as oldest_waiting_at, e.id as oldest_waiting_event_id,
            case when not d.enabled then 'paused' when d.probe_at is not null then 'circuit_open'
                 when d.failures_in_a_row > 0 then 'failing'
                 when d.stalled_at is not null or is_stalled(d, coalesce($2, now())) then 'stalled' else 'healthy' end as state
     from destinations d, oldest_waiting_event(d.id) e
     where d.app_id = any($1) and d.deleted_at is null order by d.app_id, d.position`,
    [appIds, db.now()],
  );
}
