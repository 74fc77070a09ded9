import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  customType,
  date,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { DeliveryStatus, EventStatus, KeyScope, PlanName, ReplayStatus } from "./statuses.ts";

const bytes = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });
const instant = (name: string) => timestamp(name, { withTimezone: true });

export const tenants = pgTable(
  "tenants",
  {
    id: uuid("id").primaryKey(),
    slug: text("slug").notNull().unique(),
    plan: text("plan").$type<PlanName>().notNull(),
    claimTokenHash: bytes("claim_token_hash").notNull().unique(),
    createdAt: instant("created_at").notNull(),
    /** From this moment the account is gone to its users, and the sweep removes its rows. */
    expiresAt: instant("expires_at"),
  },
  (table) => [index("tenants_expiring").on(table.expiresAt).where(sql`expires_at is not null`)],
);

const tenantId = () =>
  uuid("tenant_id")
    .notNull()
    .references(() => tenants.id, { onDelete: "cascade" });

export const apiKeys = pgTable(
  "api_keys",
  {
    id: uuid("id").primaryKey(),
    tenantId: tenantId(),
    name: text("name").notNull(),
    scope: text("scope").$type<KeyScope>().notNull(),
    keyHash: bytes("key_hash").notNull().unique(),
    hint: text("hint").notNull(),
    createdAt: instant("created_at").notNull(),
    revokedAt: instant("revoked_at"),
  },
  (table) => [index("api_keys_by_tenant").on(table.tenantId)],
);

export const apps = pgTable(
  "apps",
  {
    id: uuid("id").primaryKey(),
    tenantId: uuid("tenant_id")
      .notNull()
      .references(() => tenants.id),
    slug: text("slug").notNull(),
    name: text("name").notNull(),
    source: text("source"),
    dedupe: boolean("dedupe").notNull(),
    retentionDays: integer("retention_days"),
    /** The built-in app of the outage drill: it has no inbound URL, and counts toward no limit. */
    practice: boolean("practice").notNull().default(false),
    sealedConfig: bytes("sealed_config").notNull(),
    /** The latest key that a sender offered in a handshake. */
    sealedOffer: bytes("sealed_offer"),
    /** Raised by every change to the app or its destinations, so that a cached route is found out. */
    version: integer("version").notNull(),
    createdAt: instant("created_at").notNull(),
    deletedAt: instant("deleted_at"),
    nextPruneAt: instant("next_prune_at").notNull(),
  },
  (table) => [index("apps_by_tenant").on(table.tenantId), index("apps_to_prune").on(table.nextPruneAt)],
);

const appId = () =>
  uuid("app_id")
    .notNull()
    .references(() => apps.id, { onDelete: "cascade" });

/** Every slug that routes to a live app, the current one included. */
export const appSlugs = pgTable(
  "app_slugs",
  { tenantId: tenantId(), slug: text("slug").notNull(), appId: appId() },
  (table) => [primaryKey({ columns: [table.tenantId, table.slug] }), index("app_slugs_by_app").on(table.appId)],
);

export const destinations = pgTable(
  "destinations",
  {
    id: uuid("id").primaryKey(),
    appId: appId(),
    position: integer("position").notNull(),
    sealedConfig: bytes("sealed_config").notNull(),
    timeoutS: integer("timeout_s").notNull(),
    deletedAt: instant("deleted_at"),
    /** Never later than its earliest work; null when nothing waits. Early costs only a wasted look. */
    nextDueAt: instant("next_due_at"),
    /** When the earliest delayed wake-up already sent for it will arrive. */
    nextWakeAt: instant("next_wake_at"),
    /** Whether its latest attempts took long, so that a host can keep it away from quick ones. */
    slow: boolean("slow").notNull().default(false),
  },
  (table) => [
    index("destinations_by_app").on(table.appId),
    index("destinations_due").on(table.nextDueAt).where(sql`next_due_at is not null`),
  ],
);

// The five tables below are written for every event, so they carry no foreign keys. Rows enter under
// a lock on their app and leave only through erase_events.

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
    status: text("status").$type<EventStatus>().notNull(),
    source: text("source").notNull(),
    eventType: text("event_type"),
    duplicateHash: bytes("duplicate_hash"),
  },
  (table) => [
    index("events_by_tenant").on(table.tenantId, table.id),
    index("events_by_app").on(table.appId, table.id),
    index("events_undelivered").on(table.tenantId, table.status, table.id).where(sql`status <> 'success'`),
    uniqueIndex("events_once").on(table.appId, table.duplicateHash).where(sql`duplicate_hash is not null`),
  ],
);

export const payloads = pgTable("payloads", {
  eventId: uuid("event_id").primaryKey(),
  sealed: bytes("sealed").notNull(),
});

export const deliveries = pgTable(
  "deliveries",
  {
    id: uuid("id").primaryKey(),
    eventId: uuid("event_id").notNull(),
    destinationId: uuid("destination_id").notNull(),
    seq: bigint("seq", { mode: "number" }).generatedAlwaysAsIdentity(),
    status: text("status").$type<DeliveryStatus>().notNull(),
    isReplay: boolean("is_replay").notNull(),
    /** Whether it counts toward its event's status: no replay has taken its place. */
    counts: boolean("counts").notNull().default(true),
    replayId: uuid("replay_id"),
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
    leasedUntil: instant("leased_until"),
    /** Raised by each claim. Only a result that carries the current value is believed. */
    fence: integer("fence").notNull().default(0),
    bodyBytes: integer("body_bytes").notNull(),
    attempts: smallint("attempts").notNull().default(0),
    crashes: smallint("crashes").notNull().default(0),
    orderHash: bytes("order_hash"),
  },
  (table) => [
    index("waiting_due").on(table.destinationId, table.dueAt, table.seq).where(sql`leased_until is null`),
    index("waiting_leased").on(table.destinationId, table.leasedUntil).where(sql`leased_until is not null`),
  ],
);

export const attempts = pgTable(
  "attempts",
  {
    deliveryId: uuid("delivery_id").notNull(),
    startedAt: instant("started_at").notNull(),
    durationMs: integer("duration_ms").notNull(),
    number: smallint("number").notNull(),
    responseStatus: smallint("response_status"),
    sealed: bytes("sealed").notNull(),
  },
  (table) => [primaryKey({ columns: [table.deliveryId, table.number] })],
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
    statuses: text("statuses").array().$type<EventStatus[]>().notNull(),
    eventType: text("event_type"),
    destinationId: uuid("destination_id"),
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
    index("replays_unfinished").on(table.id).where(sql`status = 'running' or pending <> '{}'`),
  ],
);

/**
 * An account's use is the sum of its shards, so that accepts on different connections do not queue for
 * one row. It has no foreign key, which would lock the account after its apps.
 */
export const usage = pgTable(
  "usage",
  {
    tenantId: uuid("tenant_id").notNull(),
    shard: smallint("shard").notNull(),
    /** The UTC month that the next two count. */
    month: date("month").notNull(),
    accepted: bigint("accepted", { mode: "number" }).notNull(),
    overQuota: bigint("over_quota", { mode: "number" }).notNull(),
    storedBytes: bigint("stored_bytes", { mode: "number" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.shard] })],
);

export const replayUsage = pgTable("replay_usage", {
  tenantId: tenantId().primaryKey(),
  day: date("day").notNull(),
  replayed: bigint("replayed", { mode: "number" }).notNull(),
});

export const rateLimits = pgTable(
  "rate_limits",
  {
    keyHash: bytes("key_hash").primaryKey(),
    resetsAt: instant("resets_at").notNull(),
    used: integer("used").notNull(),
  },
  (table) => [index("rate_limits_by_reset").on(table.resetsAt)],
);

/** The id of each encryption key that may have sealed something here. */
export const sealingKeys = pgTable("sealing_keys", { keyId: text("key_id").primaryKey() });
