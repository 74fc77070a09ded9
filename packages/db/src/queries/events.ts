import { and, asc, count, desc, eq, getTableColumns, gt, inArray, isNull, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apps } from "../schema/accounts.ts";
import { deliveries, events } from "../schema/events.ts";
import type { EventStatus } from "../statuses.ts";
import { deliveriesOfEvent, type LastAttemptRow, lastAttemptOfEvent } from "./deliveries.ts";
import { orm } from "./orm.ts";

export interface EventFilter {
  tenantId: string;
  appId?: string;
  statuses?: readonly EventStatus[];
  eventType?: string;
  /** Both exclusive. Ids begin with the time of arrival. */
  afterId?: string;
  beforeId?: string;
}

export type EventRow = typeof events.$inferSelect & {
  appSlug: string;
  isTest: boolean;
  hasDeliveries: boolean;
  lastAttempt: LastAttemptRow | null;
  duplicates: { count: number; lastAt: string } | null;
};

const shownStatus = (tenantId: string) =>
  sql<EventStatus>`shown_status(events.status, events.id, events.app_id, (select apps_held(${tenantId}, false)), (select apps_held(${tenantId}, true)))`;

const storedAs = (statuses: readonly EventStatus[]) =>
  statuses.flatMap((status): EventStatus[] => (status === "circuit_open" ? ["queued", "retrying"] : [status]));

/** The stored status is what an index can find; the shown one then tells the held from the rest. */
function hasStatus(tenantId: string, statuses: readonly EventStatus[]): SQL | undefined {
  const stored = storedAs(statuses);
  const mayBeHeld = stored.includes("queued") || stored.includes("retrying");
  const onlyHeld = statuses.every((status) => status === "circuit_open");
  return and(
    inArray(events.status, stored),
    mayBeHeld ? inArray(shownStatus(tenantId), statuses) : undefined,
    // Decided once, so that a backlog which no breaker holds is not read to find that out.
    onlyHeld ? sql`(select apps_held(${tenantId}, false)) <> '{}'` : undefined,
  );
}

function matching(filter: EventFilter): SQL | undefined {
  return and(
    eq(events.tenantId, filter.tenantId),
    filter.appId === undefined ? undefined : eq(events.appId, filter.appId),
    filter.statuses && hasStatus(filter.tenantId, filter.statuses),
    filter.eventType === undefined ? undefined : eq(events.eventType, filter.eventType),
    filter.afterId === undefined ? undefined : gt(events.id, filter.afterId),
    filter.beforeId === undefined ? undefined : lt(events.id, filter.beforeId),
  );
}

const eventColumns = (tenantId: string) => ({
  ...getTableColumns(events),
  status: shownStatus(tenantId),
  appSlug: apps.slug,
  isTest: sql<boolean>`apps.built_in is not distinct from 'drill'`,
  hasDeliveries: sql<boolean>`(select true from deliveries where event_id = events.id and not aside limit 1) is not null`,
  lastAttempt: lastAttemptOfEvent,
  duplicates: sql<EventRow["duplicates"]>`(
    select json_build_object('count', d.count, 'lastAt', d.last_at) from duplicates d where d.event_id = events.id)`,
});
const ofLiveApp = and(eq(apps.id, events.appId), isNull(apps.deletedAt));

function selectEvents(db: Database, tenantId: string, where: SQL | undefined) {
  return orm(db).select(eventColumns(tenantId)).from(events).innerJoin(apps, ofLiveApp).where(where);
}

/**
 * A limit that the planner cannot read, so that it assumes a tenth of the matches are wanted and reads an
 * index in order. Shown the number, it sorts every match whenever it underestimates how many there are.
 */
const inIndexOrder = (limit: number) => sql`(select ${limit}::integer)` as unknown as number;

/** Newest first. */
export function listEvents(db: Database, filter: EventFilter, limit: number): Promise<EventRow[]> {
  const { tenantId, appId, statuses, eventType, afterId, beforeId } = filter;
  const params = [tenantId, appId, statuses, eventType, afterId, beforeId, limit].map((value) =>
    sql.param(value ?? null),
  );
  const isNewest = sql`${events.id} = any((select newest_events(${sql.join(params, sql`, `)}))::uuid[])`;
  return selectEvents(db, tenantId, isNewest).orderBy(desc(events.id));
}

export async function findEvent(db: Database, tenantId: string, id: string): Promise<EventRow | null> {
  return (await selectEvents(db, tenantId, and(eq(events.tenantId, tenantId), eq(events.id, id))))[0] ?? null;
}

export async function findEventWithDeliveries(
  db: Database,
  tenantId: string,
  id: string,
  maxDeliveries: number,
  maxAttempts: number,
) {
  const [event] = await orm(db)
    .select({ ...eventColumns(tenantId), deliveries: deliveriesOfEvent(maxDeliveries, maxAttempts) })
    .from(events)
    .innerJoin(apps, ofLiveApp)
    .where(and(eq(events.tenantId, tenantId), eq(events.id, id)));
  return event ?? null;
}

export async function countEvents(db: Database, filter: EventFilter): Promise<number> {
  const [row] = await orm(db).select({ events: count() }).from(events).where(matching(filter));
  return row?.events ?? 0;
}

/** Events by status in equal spans of time from `startMs`. Spans and statuses with none are left out. */
export function countEventsOverTime(db: Database, filter: EventFilter, startMs: number, spanMs: number) {
  const deletedApps = sql`array(select id from apps where tenant_id = ${filter.tenantId} and deleted_at is not null)`;
  const start = sql`date_bin(${spanMs}::float8 * interval '1 ms', ${events.receivedAt}, ${new Date(startMs)}::timestamptz)`;
  return orm(db)
    .select({ start: start.mapWith(events.receivedAt), status: shownStatus(filter.tenantId), events: count() })
    .from(events)
    .where(and(matching(filter), sql`${events.appId} <> all(${deletedApps})`))
    .groupBy(sql`1, 2`);
}

async function oldestIds(db: Database, where: SQL | undefined, limit: number): Promise<string[]> {
  const rows = await orm(db)
    .select({ id: events.id })
    .from(events)
    .where(where)
    .orderBy(asc(events.id))
    .limit(inIndexOrder(limit));
  return rows.map(({ id }) => id);
}

export const oldestEventIds = (db: Database, filter: EventFilter, limit: number) =>
  oldestIds(db, matching(filter), limit);

/** Only those that some destination still lacks, so that asking again after a replay moves on. */
export const oldestMissedEventIds = (db: Database, filter: EventFilter, limit: number) =>
  oldestIds(db, and(matching(filter), sql`destinations_missing(events.id, events.app_id) <> '{}'`), limit);

/** Bodies' sizes, so that a caller can bound what it opens. */
export function eventSizes(db: Database, eventIds: string[]) {
  const { id, source, eventType, bodyBytes } = events;
  return orm(db).select({ id, source, eventType, bodyBytes }).from(events).where(inArray(id, eventIds)).orderBy(id);
}

export async function findEventIdOfDelivery(db: Database, deliveryId: string): Promise<string | null> {
  const [row] = await orm(db)
    .select({ eventId: deliveries.eventId })
    .from(deliveries)
    .where(eq(deliveries.id, deliveryId));
  return row?.eventId ?? null;
}
