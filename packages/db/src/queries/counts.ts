import { count, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { events } from "../schema/events.ts";
import { rowsOf } from "../statements/call.ts";
import type { EventOutcome, EventStatus } from "../statuses.ts";
import { orm } from "./orm.ts";
import { type EventSelection, selected, selectedStatus, shownOutcome, uuids } from "./selection.ts";

/** From its start, included, to its end, excluded. */
export interface Span {
  fromMs: number;
  toMs: number;
}

/** As a subquery, the list's length is hidden from the planner, which would otherwise compile the statement at great cost. */
const eachSpan = (spans: Span[]) =>
  sql`unnest((select ${sql.param(spans.map(({ fromMs }) => new Date(fromMs).toISOString()))}::timestamptz[]),
             (select ${sql.param(spans.map(({ toMs }) => new Date(toMs).toISOString()))}::timestamptz[])) span (start, finish)`;

/** How many events are selected, grouped by the destinations that have accepted them if the selection asks about that. */
export function countEvents(db: Database, selection: EventSelection) {
  const reachedIds = selection.lackedBy
    ? sql<string[]>`destinations_reached(events.id)::text[]`
    : sql<string[]>`'{}'::text[]`;
  return orm(db)
    .select({ reachedIds, events: count() })
    .from(events)
    .where(selected(selection, db.now()))
    .groupBy(sql`1`);
}

export interface EventCount {
  /** Any time in the bucket that these events are in. */
  atMs: number;
  status: EventStatus;
  outcome: EventOutcome | null;
  events: number;
}

/** Counts the selected events that arrived in these spans, by buckets of `bucketMs` from `startMs`. It reads each event. */
export async function countEventsIn(
  db: Database,
  selection: EventSelection,
  spans: Span[],
  { startMs, bucketMs }: { startMs: number; bucketMs: number },
): Promise<EventCount[]> {
  if (spans.length === 0) return [];
  const bucket = sql`date_bin(${bucketMs}::float8 * interval '1 ms', received_at, ${new Date(startMs)}::timestamptz)`;
  const inSpan = (id: SQL) => sql`${id} > id_boundary(span.start) and ${id} < id_boundary(span.finish)`;
  // A search key's index finds its few events without reading the rest of the span.
  const candidates = selection.keyHashes
    ? sql`id = any(array(
        select event_id from search_keys where value_hash = any(${uuids(selection.keyHashes)}) and ${inSpan(sql`event_id`)}))`
    : inSpan(sql`id`);
  return orm(db)
    .select({
      atMs: sql<number>`(extract(epoch from bucket) * 1000)::float8`,
      status: sql<EventStatus>`status`,
      outcome: sql<EventOutcome | null>`outcome`,
      events: sql<number>`events::float8`,
    })
    .from(
      sql`${eachSpan(spans)}, lateral (
        select ${bucket} as bucket, ${selectedStatus(selection)} as status, ${shownOutcome} as outcome, count(*) as events
        from events
        where ${candidates} and ${selected(selection, db.now())}
        group by 1, 2, 3) counted`,
    );
}

const HOUR_MS = 3_600_000;
const WEEK_HOURS = 168;

/**
 * The kept counts of the ended events of an account or one app, for the weeks that a span touches.
 * They hold for whole hours before `untilMs`.
 */
export async function readHourlyCounts(
  db: Database,
  { tenantId, appId, appIds }: EventSelection,
  { fromMs, toMs }: Span,
) {
  const [row] = await rowsOf<{
    untilMs: number | null;
    weeks: [week: number, ending: string, hours: number[]][];
    changes: [hour: number, ending: string, events: number][];
  }>(
    db,
    `select (select min(coalesce(extract(epoch from counted_until) * 1000, 0))::float8 from apps where id = any(app_ids)) as until_ms,
            (select coalesce(json_agg(json_build_array(week, ending, hours)), '[]') from event_counts
             where app_id = any(app_ids) and week between $3 and $4) as weeks,
            to_json(array(
              select json_build_array(hour, ending, sum(change))
              from event_count_changes, floor(extract(epoch from received_at) / 3600) hour
              where app_id = any(app_ids) and received_at >= $5 and received_at < $6 group by hour, ending)) as changes
     from (select array(select id from unnest(live_app_ids($1, $2)) id where coalesce(id = any($7::uuid[]), true)) offset 0) chosen (app_ids)`,
    [
      ...[tenantId, appId ?? null],
      ...[fromMs, toMs].map((ms) => Math.floor(ms / HOUR_MS / WEEK_HOURS)),
      ...[new Date(fromMs), new Date(toMs)],
      appIds ?? null,
    ],
  );
  const { untilMs, weeks, changes } = row as NonNullable<typeof row>;
  const hourly = weeks.flatMap(([week, ending, hours]) =>
    hours.flatMap((events, hour) => (events === 0 ? [] : [[week * WEEK_HOURS + hour, ending, events] as const])),
  );
  const counts = [...hourly, ...changes].map(([hour, ending, events]) => ({
    atMs: hour * HOUR_MS,
    ...endingOf(ending),
    events,
  }));
  return { untilMs: untilMs ?? 0, counts };
}

function endingOf(ending: string): Pick<EventCount, "status" | "outcome"> {
  if (ending === "success") return { status: "success", outcome: "delivered" };
  if (ending === "stored" || ending === "filtered" || ending === "skipped" || ending === "pull_failed")
    return { status: "success", outcome: ending };
  return { status: ending as EventStatus, outcome: null };
}

export interface AttemptTally {
  /** The start of the span or the hour. */
  atMs: number;
  /** Attempts by their status, or `none`. */
  responses: Record<string, number>;
  /** Attempts by their milliseconds. */
  durations: Record<string, number>;
}

/** A destination's attempts in `read`, from the attempts themselves, and in `kept`, from the hourly counts. */
export function tallyAttempts(
  db: Database,
  destinationId: string,
  { read, kept }: { read: Span[]; kept: Span[] },
): Promise<AttemptTally[]> {
  return orm(db)
    .select({
      atMs: sql<number>`(extract(epoch from at) * 1000)::float8`,
      responses: sql<AttemptTally["responses"]>`responses`,
      durations: sql<AttemptTally["durations"]>`durations`,
    })
    .from(
      sql`(select start as at, responses, durations from ${eachSpan(read)}, tally_attempts(${destinationId}, start, finish)
           where responses is not null
           union all
           select hour, responses, durations from ${eachSpan(kept)}, lateral (
             select * from attempt_counts where destination_id = ${destinationId} and hour >= start and hour < finish offset 0) hours) tallies`,
    );
}
