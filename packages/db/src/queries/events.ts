import { and, asc, count, desc, eq, getTableColumns, gt, inArray, isNull, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apps, events, payloads } from "../schema.ts";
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
};

function matching(filter: EventFilter): SQL | undefined {
  return and(
    eq(events.tenantId, filter.tenantId),
    filter.appId === undefined ? undefined : eq(events.appId, filter.appId),
    filter.statuses && inArray(events.status, filter.statuses),
    filter.eventType === undefined ? undefined : eq(events.eventType, filter.eventType),
    filter.afterId === undefined ? undefined : gt(events.id, filter.afterId),
    filter.beforeId === undefined ? undefined : lt(events.id, filter.beforeId),
  );
}

const eventColumns = {
  ...getTableColumns(events),
  appSlug: apps.slug,
  isTest: apps.practice,
  hasDeliveries: sql<boolean>`(select true from deliveries where event_id = events.id limit 1) is not null`,
  lastAttempt: lastAttemptOfEvent,
};
const ofLiveApp = and(eq(apps.id, events.appId), isNull(apps.deletedAt));

function selectEvents(db: Database, where: SQL | undefined) {
  return orm(db).select(eventColumns).from(events).innerJoin(apps, ofLiveApp).where(where);
}

/** Newest first. */
export async function listEvents(db: Database, filter: EventFilter, limit: number): Promise<EventRow[]> {
  // The index gives one status in id order; several at once would be sorted whole.
  const filters = filter.statuses?.map((status) => ({ ...filter, statuses: [status] })) ?? [filter];
  const pages = await Promise.all(
    filters.map((one) => selectEvents(db, matching(one)).orderBy(desc(events.id)).limit(limit)),
  );
  // An event that changed status between two of those queries is in both pages.
  const byId = new Map(pages.flat().map((event) => [event.id, event]));
  return [...byId.values()].sort((a, b) => (a.id < b.id ? 1 : -1)).slice(0, limit);
}

export async function findEvent(db: Database, tenantId: string, id: string): Promise<EventRow | null> {
  return (await selectEvents(db, and(eq(events.tenantId, tenantId), eq(events.id, id))))[0] ?? null;
}

export async function findEventWithDeliveries(db: Database, tenantId: string, id: string, maxDeliveries: number) {
  const [event] = await orm(db)
    .select({ ...eventColumns, deliveries: deliveriesOfEvent(maxDeliveries) })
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
    .select({ start: start.mapWith(events.receivedAt), status: events.status, events: count() })
    .from(events)
    .where(and(matching(filter), sql`${events.appId} <> all(${deletedApps})`))
    .groupBy(sql`1`, events.status);
}

async function oldestIds(db: Database, where: SQL | undefined, limit: number): Promise<string[]> {
  const rows = await orm(db).select({ id: events.id }).from(events).where(where).orderBy(asc(events.id)).limit(limit);
  return rows.map(({ id }) => id);
}

export const oldestEventIds = (db: Database, filter: EventFilter, limit: number) =>
  oldestIds(db, matching(filter), limit);

/** Only those that some destination still lacks, so that asking again after a replay moves on. */
export const oldestMissedEventIds = (db: Database, filter: EventFilter, limit: number) =>
  oldestIds(db, and(matching(filter), sql`destinations_missing(events.id, events.app_id) <> '{}'`), limit);

export async function findPayloads(db: Database, eventIds: string[]): Promise<Map<string, Uint8Array>> {
  const rows = await orm(db).select().from(payloads).where(inArray(payloads.eventId, eventIds));
  return new Map(rows.map(({ eventId, sealed }) => [eventId, sealed]));
}

export async function findPayload(db: Database, eventId: string): Promise<Uint8Array | null> {
  return (await findPayloads(db, [eventId])).get(eventId) ?? null;
}

export async function eraseEvent(db: Database, eventId: string): Promise<void> {
  await db.query("select erase_events($1)", [[eventId]]);
}
