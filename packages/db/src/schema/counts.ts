// Counts that are kept up, so that a chart or a health check need not read every event.
import { index, integer, jsonb, pgTable, primaryKey, smallint, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns.ts";

/** An app's ended events, by the hour of their arrival. A row holds a week, so a long chart reads few. */
export const eventCounts = pgTable(
  "event_counts",
  {
    appId: uuid("app_id").notNull(),
    /** Whole hours since 1970, divided by 168. */
    week: integer("week").notNull(),
    /** The events' `outcome`, or else their status. */
    ending: text("ending").notNull(),
    hours: integer("hours").array().notNull(),
  },
  (table) => [primaryKey({ columns: [table.appId, table.week, table.ending] })],
);

/** What has happened to older events since they were counted. Rows are only added, so no writer waits for another. */
export const eventCountChanges = pgTable(
  "event_count_changes",
  {
    appId: uuid("app_id").notNull(),
    receivedAt: instant("received_at").notNull(),
    ending: text("ending").notNull(),
    change: smallint("change").notNull(),
  },
  (table) => [index("event_count_changes_by_app").on(table.appId, table.receivedAt)],
);

/** A destination's attempts by the hour. A busy hour may have several rows. */
export const attemptCounts = pgTable(
  "attempt_counts",
  {
    destinationId: uuid("destination_id").notNull(),
    hour: instant("hour").notNull(),
    responses: jsonb("responses").notNull(),
    durations: jsonb("durations").notNull(),
  },
  (table) => [index("attempt_counts_by_destination").on(table.destinationId, table.hour)],
);

/** A destination's rows here add up to its rows in `waiting`. Each writer takes one that is not locked. */
export const backlogCounts = pgTable(
  "backlog_counts",
  { destinationId: uuid("destination_id").notNull(), deliveries: integer("deliveries").notNull() },
  (table) => [index("backlog_counts_by_destination").on(table.destinationId)],
);
