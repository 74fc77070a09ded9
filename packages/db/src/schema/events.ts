import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { BlockStage, DeliveryStatus, EventOutcome, EventStatus, ReplayStatus } from "../statuses.ts";

import { appId, tenantId } from "./accounts.ts";
import { bytes, instant } from "./columns.ts";

// The tables from here to `attempts` are written as events arrive, so they carry no foreign keys. Rows enter under
// a lock on their app and leave only through erase_events.

/** Eight bytes in place of about forty. Two types could share it, so a query compares the app and the type too. */
const TYPE_IN_APP = sql`hashtextextended(event_type, uuid_hash_extended(app_id, 0))`;

export const events = pgTable(
  "events",
  {
    /** Begins with the time of arrival, so a range of times is a range of ids. */
    id: uuid("id").primaryKey(),
    tenantId: uuid("tenant_id").notNull(),
    appId: uuid("app_id").notNull(),
    receivedAt: instant("received_at").notNull(),
    /** When its last delivery ended; null while one waits. */
    finishedAt: instant("finished_at"),
    bodyBytes: integer("body_bytes").notNull(),
    signatureValid: boolean("signature_valid"),
    /** Its sender was answered from the spool, so it is kept even if it is rejected. */
    acknowledged: boolean("acknowledged").notNull().default(false),
    /** It never arrived, and was read from its provider's log. */
    recovered: boolean("recovered").notNull().default(false),
    status: text("status").$type<EventStatus>().notNull(),
    /** Set where the status is `success` though not every destination has the event. */
    outcome: text("outcome").$type<Exclude<EventOutcome, "delivered">>(),
    source: text("source").notNull(),
    eventType: text("event_type"),
    duplicateHash: bytes("duplicate_hash"),
    /** The destinations whose filters kept it out. */
    filteredIds: uuid("filtered_ids").array(),
    /** The version of its app when a replay last applied the filters. */
    filteredInVersion: integer("filtered_in_version"),
    /** From its arrival to the start of its commit, where its sender waited for that. */
    storedInMs: integer("stored_in_ms"),
    /** The block that holds its request. Null while that is a row of `payloads`. */
    blockId: uuid("block_id"),
    /** Set while it has one delivery, with no row of its own. See functions/only-delivery. */
    onlyDestinationId: uuid("only_destination_id"),
    /** These four are that delivery's attempt, if the first succeeded within a minute of its arrival. */
    attemptStartedAt: instant("attempt_started_at"),
    attemptDurationMs: integer("attempt_duration_ms"),
    attemptResponseStatus: smallint("attempt_response_status"),
    sealedAttempt: bytes("sealed_attempt"),
  },
  (table) => [
    index("events_by_tenant").on(table.tenantId, table.id),
    index("events_by_app").on(table.appId, table.id),
    // Packing adds a second version of each entry. With room for that, no page is split.
    index("events_succeeded").on(table.appId, table.id).with({ fillfactor: 70 }).where(sql`status = 'success'`),
    index("events_not_succeeded").on(table.status, table.appId, table.id).where(sql`status <> 'success'`),
    // Leaves out the two statuses that every ordinary event passes through, so it costs them nothing.
    index("events_in_trouble")
      .on(table.tenantId, table.status, table.id)
      .where(sql`status not in ('queued', 'success')`),
    index("events_of_type").on(TYPE_IN_APP, table.id).where(sql`event_type is not null`),
    index("events_of_type_in_trouble")
      .on(TYPE_IN_APP, table.status, table.id)
      .where(sql`event_type is not null and status not in ('queued', 'success')`),
    uniqueIndex("events_once").on(table.appId, table.duplicateHash).where(sql`duplicate_hash is not null`),
  ],
);

/** The requests that arrived alone, until they are packed into blocks. */
export const payloads = pgTable("payloads", {
  eventId: uuid("event_id").primaryKey(),
  sealed: bytes("sealed").notNull(),
});

/** The requests of several events of one app, compressed together and sealed once. */
export const blocks = pgTable(
  "blocks",
  {
    /** Sorts beside its first event's id. */
    id: uuid("id").primaryKey(),
    tenantId: uuid("tenant_id").notNull(),
    appId: uuid("app_id").notNull(),
    stage: text("stage").$type<BlockStage>().notNull(),
    /** The events that still name it. */
    eventIds: uuid("event_ids").array().notNull(),
    /** Events whose bytes it may hold, though they do not name it. An erasure finds it by these. */
    strayIds: uuid("stray_ids").array().notNull().default(sql`'{}'`),
    plainBytes: integer("plain_bytes").notNull(),
    keyId: text("key_id").notNull(),
    /** Null where it is in the bucket. */
    sealed: bytes("sealed"),
    /** Since then it has held bytes that no event names, and must be rewritten or removed. */
    staleSince: instant("stale_since"),
    /** It could not be opened, so the job leaves it alone until then. */
    skipUntil: instant("skip_until"),
    /** One process writes it at a time. Each lease raises the fence. */
    leasedUntil: instant("leased_until"),
    fence: integer("fence").notNull().default(0),
  },
  (table) => [
    index("blocks_to_pack").on(table.stage, table.id).where(sql`stage <> 'archived'`),
    index("blocks_stale").on(table.stage, table.staleSince).where(sql`stale_since is not null`),
    index("blocks_stale_by_app").on(table.appId, table.staleSince).where(sql`stale_since is not null`),
  ],
);

/**
 * The copies of an event that were dropped. It is apart from `events` so that counting one never waits for a
 * delivery's lock.
 */
export const duplicates = pgTable("duplicates", {
  eventId: uuid("event_id").primaryKey(),
  count: bigint("count", { mode: "number" }).notNull(),
  lastAt: instant("last_at").notNull(),
  /** The ids of those counted last, so that a write which is repeated is counted once. */
  latestIds: uuid("latest_ids").array().notNull(),
});

/** A keyed hash of each value that an event has for its app's search keys. */
export const searchKeys = pgTable(
  "search_keys",
  { valueHash: uuid("value_hash").notNull(), eventId: uuid("event_id").notNull() },
  (table) => [
    primaryKey({ columns: [table.valueHash, table.eventId] }),
    index("search_keys_by_event").on(table.eventId),
  ],
);

export const deliveries = pgTable(
  "deliveries",
  {
    id: uuid("id").primaryKey(),
    eventId: uuid("event_id").notNull(),
    destinationId: uuid("destination_id").notNull(),
    seq: bigint("seq", { mode: "number" }).generatedAlwaysAsIdentity(),
    status: text("status").$type<DeliveryStatus>().notNull(),
    /** Its status is `success` because its destination's script chose to send nothing. */
    skipped: boolean("skipped").notNull().default(false),
    isReplay: boolean("is_replay").notNull(),
    /** Whether it counts toward its event's status: no replay has taken its place. */
    counts: boolean("counts").notNull().default(true),
    /** It is to a pull destination beside another kind, so its event's status and retention do not wait for it. */
    ignoredForStatus: boolean("aside").notNull().default(false),
    replayId: uuid("replay_id"),
    /** The range replay that stopped it counting, in case that is cancelled. */
    replacedInReplay: uuid("replaced_in_replay"),
    /** Cancelling its replay must keep this delivery, or the event would never be sent. */
    survivesCancel: boolean("owed").notNull().default(false),
  },
  (table) => [index("deliveries_by_event").on(table.eventId)],
);

/** The schedule: one narrow row for each delivery that has not ended. */
export const waiting = pgTable(
  "waiting",
  {
    deliveryId: uuid("delivery_id").primaryKey(),
    destinationId: uuid("destination_id").notNull(),
    seq: bigint("seq", { mode: "number" }).notNull(),
    dueAt: instant("due_at").notNull(),
    /** Set where it replaced a delivery that was waiting, or to the end of its delay. Otherwise its wait began at the time in its id. */
    waitingSince: instant("waiting_since"),
    leasedUntil: instant("leased_until"),
    /** Raised by each claim. A result is recorded only if it carries the current value. */
    fence: integer("fence").notNull().default(0),
    /** Marks the statement that granted its lease, which can then be undone if that statement's answer is lost. */
    leaseToken: integer("lease_token"),
    bodyBytes: integer("body_bytes").notNull(),
    /** The attempts made. Those spent leave out probes and early tries, and count toward the plan's number. */
    attempts: integer("attempts").notNull().default(0),
    attemptsSpent: smallint("attempts_spent").notNull().default(0),
    attemptKind: text("attempt_kind").$type<"counted" | "probe" | "early">(),
    /** It may be tried before `due_at`, once, when its destination's recoveries pass this. */
    earlyAfter: integer("early_after"),
    crashes: smallint("crashes").notNull().default(0),
    orderHash: bytes("order_hash"),
    /** Behind another row of its order key. */
    blocked: boolean("blocked").notNull(),
    /** Its delivery has ended, but an attempt is still under way. */
    withdrawn: boolean("withdrawn").notNull().default(false),
  },
  (table) => [
    index("waiting_due")
      .on(table.destinationId, table.dueAt, table.seq)
      .where(sql`leased_until is null and not blocked`),
    index("waiting_by_age").on(table.destinationId, table.seq).where(sql`leased_until is null and not blocked`),
    index("waiting_early")
      .on(table.destinationId, table.earlyAfter, table.seq)
      .where(sql`early_after is not null and leased_until is null`),
    index("waiting_by_key")
      .on(table.destinationId, table.orderHash, table.blocked, table.seq)
      .where(sql`order_hash is not null`),
    index("waiting_leased").on(table.destinationId, table.leasedUntil).where(sql`leased_until is not null`),
  ],
);

export const attempts = pgTable(
  "attempts",
  {
    deliveryId: uuid("delivery_id").notNull(),
    /** Null in an attempt from the release before, until the backfill job reaches it. */
    destinationId: uuid("destination_id"),
    startedAt: instant("started_at").notNull(),
    durationMs: integer("duration_ms").notNull(),
    number: integer("number").notNull(),
    responseStatus: smallint("response_status"),
    counted: boolean("counted").notNull(),
    /** It only holds the log of a script that sent nothing, so it is not one that got no answer. */
    skipped: boolean("skipped").notNull().default(false),
    sealed: bytes("sealed").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.deliveryId, table.number] }),
    index("attempts_by_destination").on(table.destinationId, table.startedAt),
  ],
);

export const replays = pgTable(
  "replays",
  {
    id: uuid("id").primaryKey(),
    tenantId: tenantId(),
    appId: appId(),
    createdAt: instant("created_at").notNull(),
    rangeFrom: instant("range_from").notNull(),
    rangeTo: instant("range_to").notNull(),
    /** These two select the events of a replay from the release before. A newer one's selection is its job's input. */
    statuses: text("statuses").array().$type<EventStatus[]>().notNull(),
    eventType: text("event_type"),
    destinationId: uuid("destination_id"),
    onlyUndelivered: boolean("only_undelivered").notNull().default(false),
    ratePerS: doublePrecision("rate_per_s"),
    status: text("status").$type<ReplayStatus>().notNull(),
    total: integer("total").notNull(),
    delivered: integer("delivered").notNull().default(0),
    failed: integer("failed").notNull().default(0),
    /** Events between these two ids are still to be looked at. The cursor is null once none is. */
    cursor: uuid("cursor"),
    endId: uuid("end_id").notNull(),
    /** Deliveries handed out whose first attempt has not been counted yet. */
    pending: uuid("pending").array().notNull().default(sql`'{}'`),
    /** When the rate next allows an event. */
    nextSlotAt: instant("next_slot_at"),
  },
  (table) => [
    index("replays_by_tenant").on(table.tenantId, table.id),
    index("replays_by_app").on(table.appId),
    // Only the release before reads this one.
    index("replays_unfinished").on(table.id).where(sql`status = 'running' or pending <> '{}'`),
  ],
);
