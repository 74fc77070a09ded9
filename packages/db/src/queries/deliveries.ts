// An event's deliveries and attempts are columns of the statement that reads it, so that all of them
// and its status come from one moment.
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import type { DeliveryStatus, WaitReason } from "../statuses.ts";

export interface AttemptRow {
  deliveryId: string;
  destinationId: string;
  number: number;
  counted: boolean;
  skipped: boolean;
  startedAt: string;
  durationMs: number;
  responseStatus: number | null;
  sealedHex: string;
}
export type LastAttemptRow = AttemptRow & { attemptsOfEvent: number };

export interface WaitingFor {
  destinationId: string;
  reason: WaitReason;
  nextAttemptAt: string | null;
  /** The event at the head of its order key. */
  behindEventId: string | null;
}

export interface DeliveryRow {
  id: string;
  destinationId: string;
  status: DeliveryStatus;
  isReplay: boolean;
  counts: boolean;
  /** Null once it has ended, and while it is paused, held or behind its order key. */
  dueAt: string | null;
  waitingFor: WaitingFor | null;
  attempts: AttemptRow[];
}

const attemptFields = sql`
  'deliveryId', a.delivery_id, 'destinationId', a.destination_id, 'number', a.number, 'counted', a.counted, 'startedAt', a.started_at, 'durationMs', a.duration_ms,
  'responseStatus', a.response_status, 'skipped', a.skipped, 'sealedHex', encode(a.sealed, 'hex')`;

export const lastAttemptOfEvent = sql<LastAttemptRow | null>`(
  select json_build_object(${attemptFields}, 'attemptsOfEvent', a.of_event)
  from (select a.*, d.destination_id, count(*) over () as of_event
        from deliveries_of(events.id) d, attempts_of(events.id, d.id) a
        where not d.aside order by a.started_at desc, d.seq desc, a.number desc limit 1) a)`;

/** The latest ones, each with its latest attempts, oldest first. */
export const deliveriesOfEvent = (db: Database, maxDeliveries: number, maxAttempts: number): SQL<DeliveryRow[]> => sql`(
  select coalesce(json_agg(json_build_object(
    'id', d.id, 'destinationId', d.destination_id, 'isReplay', d.is_replay, 'counts', d.counts,
    'status', case when d.status in ('queued', 'retrying') and target.breaker_opened_at is not null
                   then 'circuit_open' when d.skipped then 'skipped' else d.status end,
    'dueAt', (select due_at from waiting where delivery_id = d.id and not blocked and not withdrawn
                                           and target.enabled and target.breaker_opened_at is null),
    'waitingFor', waiting_for(d.id, ${db.now()}),
    'attempts', (select coalesce(json_agg(json_build_object(${attemptFields}) order by a.number), '[]')
                 from (select *, d.destination_id from attempts_of(events.id, d.id) order by number desc limit ${maxAttempts}) a))
    order by d.seq), '[]')
  from (select * from deliveries_of(events.id) order by seq desc limit ${maxDeliveries}) d
  join destinations target on target.id = d.destination_id)`;
