import { and, desc, eq, getTableColumns, inArray, isNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apps } from "../schema/accounts.ts";
import { events } from "../schema/events.ts";
import { scalarOf } from "../statements/call.ts";
import { deliveriesOfEvent, type LastAttemptRow, lastAttemptOfEvent } from "./deliveries.ts";
import { orm } from "./orm.ts";
import { type EventSelection, selectedResponse, selectedStatus, shownStatus, uuids } from "./selection.ts";

export type EventRow = typeof events.$inferSelect & {
  appSlug: string;
  isTest: boolean;
  isAlert: boolean;
  hasDeliveries: boolean;
  lastAttempt: LastAttemptRow | null;
  duplicates: { count: number; lastAt: string } | null;
};

const eventColumns = (tenantId: string) => ({
  ...getTableColumns(events),
  status: shownStatus(tenantId),
  appSlug: apps.slug,
  isTest: sql<boolean>`apps.built_in is not distinct from 'drill'`,
  isAlert: sql<boolean>`apps.built_in is not distinct from 'alerts'`,
  hasDeliveries: sql<boolean>`(select true from deliveries_of(events.id) where not aside limit 1) is not null`,
  lastAttempt: lastAttemptOfEvent,
  duplicates: sql<EventRow["duplicates"]>`(
    select json_build_object('count', d.count, 'lastAt', d.last_at) from duplicates d where d.event_id = events.id)`,
});
const ofLiveApp = and(eq(apps.id, events.appId), isNull(apps.deletedAt));

function selectEvents(db: Database, tenantId: string, where: SQL | undefined) {
  return orm(db).select(eventColumns(tenantId)).from(events).innerJoin(apps, ofLiveApp).where(where);
}

/** Newest first, each with how it stands at the selection's destination, if that names one. */
export function listEvents(db: Database, selection: EventSelection, ids: string[]) {
  const atDestination = <Value>(value: SQL<Value>) => (selection.destination ? value : sql<null>`null`);
  return orm(db)
    .select({
      ...eventColumns(selection.tenantId),
      destinationStatus: atDestination(selectedStatus(selection)),
      destinationResponse: atDestination(selectedResponse(selection)),
    })
    .from(events)
    .innerJoin(apps, ofLiveApp)
    .where(sql`events.id = any((select ${uuids(ids)})::uuid[])`)
    .orderBy(desc(events.id));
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
    .select({ ...eventColumns(tenantId), deliveries: deliveriesOfEvent(db, maxDeliveries, maxAttempts) })
    .from(events)
    .innerJoin(apps, ofLiveApp)
    .where(and(eq(events.tenantId, tenantId), eq(events.id, id)));
  return event ?? null;
}

/** Bodies' sizes, so that a caller can bound what it opens. */
export function eventSizes(db: Database, eventIds: string[]) {
  const { id, source, eventType, bodyBytes } = events;
  return orm(db).select({ id, source, eventType, bodyBytes }).from(events).where(inArray(id, eventIds)).orderBy(id);
}

export function findEventIdOfDelivery(db: Database, deliveryId: string): Promise<string | null> {
  const text = "select event_id from event_of_delivery($1) event_id, deliveries_of(event_id) where id = $1";
  return scalarOf<string | undefined>(db, text, [deliveryId]).then((id) => id ?? null);
}
