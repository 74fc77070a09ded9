import { asc, desc, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { events } from "../schema/events.ts";
import type { EventOutcome, EventStatus } from "../statuses.ts";
import { orm } from "./orm.ts";
import {
  type EventSelection,
  exactType,
  possibleStatuses,
  selected,
  selectedStatus,
  shownOutcome,
  storedAs,
  uuids,
} from "./selection.ts";

export type ScanOrder = "newest" | "oldest";

/** The ids of the next events that could be selected, from whichever index narrows them most. */
function candidateIds(selection: EventSelection, order: ScanOrder, limit: number): SQL {
  const { tenantId, appId, appIds, ids, keyHashes, afterId, beforeId } = selection;
  if (ids || keyHashes) {
    const next = sql`${afterId ? sql`and id > ${afterId}` : undefined} ${beforeId ? sql`and id < ${beforeId}` : undefined}
      order by id ${sql.raw(order === "newest" ? "desc" : "asc")} limit ${limit}`;
    if (ids) return sql`array(select id from unnest(${uuids(ids)}) id where true ${next})`;
    return sql`array(
      select id from unnest(${uuids(keyHashes ?? [])}) hash,
      lateral (select * from (select event_id as id, value_hash from search_keys) keyed where value_hash = hash ${next}) run
      where true ${next})`;
  }
  if (appIds) {
    const runs = appIds.map((one) => candidateIds({ ...selection, appId: one, appIds: undefined }, order, limit));
    const merged = sql.join([sql`'{}'::uuid[]`, ...runs], sql` || `);
    return sql`array(select id from unnest(${merged}) id order by id ${sql.raw(order === "newest" ? "desc" : "asc")} limit ${limit})`;
  }
  const statuses = possibleStatuses(selection);
  const call = (name: string, params: unknown[]) =>
    sql`(select ${sql.raw(name)}(${sql.join(
      params.map((value) => sql.param(value ?? null)),
      sql`, `,
    )}))::uuid[]`;
  return order === "newest"
    ? call("newest_events", [tenantId, appId, statuses, exactType(selection), afterId, beforeId, limit])
    : call("oldest_events", [appId, statuses && storedAs(statuses), afterId, beforeId, limit]);
}

/**
 * Looks at up to `limit` events in order, and gives those that are selected. `lastId` is where to carry on, or null at
 * the end. Oldest first needs an app.
 */
export async function scanEvents(db: Database, selection: EventSelection, order: ScanOrder, limit: number) {
  const isSelected = selected(selection, db.now());
  // Outside a WHERE, the conditions cannot draw the planner away from the ids.
  const rows = await orm(db)
    .select({
      id: sql<string>`candidate.id`,
      isSelected: sql<boolean | null>`events.is_selected`,
      bodyBytes: sql<number>`events.body_bytes`,
      source: sql<string>`events.source`,
      eventType: sql<string | null>`events.event_type`,
      status: sql<EventStatus>`events.selected_status`,
      outcome: sql<EventOutcome | null>`events.shown_outcome`,
      reachedIds: sql<string[]>`events.reached_ids`,
    })
    .from(
      sql`unnest(${candidateIds(selection, order, limit)}) candidate (id) left join lateral (
        select body_bytes, source, event_type, ${isSelected} as is_selected, ${selectedStatus(selection)} as selected_status,
               ${shownOutcome} as shown_outcome,
               ${selection.lackedBy ? sql`destinations_reached(id)::text[]` : sql`'{}'::text[]`} as reached_ids
        from ${events} where id = candidate.id offset 0) events on true`,
    )
    .orderBy((order === "newest" ? desc : asc)(sql`candidate.id`));
  return {
    events: rows.filter((row) => row.isSelected),
    lastId: rows.length < limit ? null : (rows.at(-1)?.id ?? null),
  };
}

export type ScannedEvent = Awaited<ReturnType<typeof scanEvents>>["events"][number];
