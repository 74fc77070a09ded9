import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";

import { appId } from "./accounts.ts";
import { bytes, instant } from "./columns.ts";

/** An app whose provider's key is kept, and how far that provider's log has been read. */
export const connections = pgTable("connections", {
  appId: appId().primaryKey(),
  tenantId: uuid("tenant_id").notNull(),
  /** The job that reads the log every round. Connecting again changes it, which ends the work that was under way. */
  jobId: uuid("job_id").notNull(),
  sealedKey: bytes("sealed_key").notNull(),
  /** Nothing older is recovered. */
  connectedAt: instant("connected_at").notNull(),
  checkedUpTo: instant("checked_up_to"),
  /** Where the next round begins. It is behind `checked_up_to` where rows may still be listed late. */
  settledUpTo: instant("settled_up_to").notNull(),
  /** Spans the periods that the provider had dropped from its log before they could be read. */
  gapFrom: instant("gap_from"),
  gapTo: instant("gap_to"),
  /** Whether the last round found no new event in the log. */
  wasQuiet: boolean("was_quiet").notNull().default(false),
  webhookReadAt: instant("webhook_read_at").notNull(),
  /** The event types that the webhook takes, each with the time from which it is known to, in milliseconds. */
  subscribed: jsonb("subscribed").$type<Record<string, number>>().notNull(),
  recovered: integer("recovered").notNull().default(0),
  unrecoverable: integer("unrecoverable").notNull().default(0),
  /** It is not sealed, so it is in the relay's own words. */
  error: text("error"),
});

/**
 * A keyed hash of the provider's id for each event that reached an app which reconciles. It outlives the event, so that
 * one which was erased or has expired is not taken for missing.
 */
export const receipts = pgTable(
  "receipts",
  {
    hash: uuid("hash").notNull(),
    eventId: uuid("event_id").notNull(),
    /** Its provider may still send the original, which is then a duplicate even if the event is gone. */
    recovered: boolean("recovered").notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.hash, table.eventId] }), index("receipts_by_event").on(table.eventId)],
);
