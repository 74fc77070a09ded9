import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { IncidentKind, JobStatus, JobType } from "../statuses.ts";

import { tenantId } from "./accounts.ts";
import { bytes, instant } from "./columns.ts";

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

/** The latest incident of each kind for a destination, an app or an account. */
export const incidents = pgTable(
  "incidents",
  {
    subjectId: uuid("subject_id").notNull(),
    kind: text("kind").$type<IncidentKind>().notNull(),
    tenantId: uuid("tenant_id").notNull(),
    appId: uuid("app_id"),
    /** The id that its alert's event will have, so that it is made once. Null once it has been. */
    alertId: uuid("alert_id"),
    /** In place of `alert_id` for a kind that the release before does not know, so that it leaves the row alone. */
    newKindAlertId: uuid("new_kind_alert_id"),
    /** When the first affected event arrived. */
    rangeFrom: instant("range_from").notNull(),
    startedAt: instant("started_at").notNull(),
    lastAt: instant("last_at").notNull(),
    endedAt: instant("ended_at"),
  },
  (table) => [
    primaryKey({ columns: [table.subjectId, table.kind] }),
    index("incidents_by_tenant").on(table.tenantId),
    index("incidents_unalerted").on(table.alertId).where(sql`alert_id is not null`),
    index("incidents_of_new_kinds_unalerted").on(table.newKindAlertId).where(sql`new_kind_alert_id is not null`),
  ],
);

/** Long work, done in bounded steps by whichever process holds its lease. */
export const jobs = pgTable(
  "jobs",
  {
    id: uuid("id").primaryKey(),
    /** Null for the relay's own jobs. It has no foreign key, which would lock the account after its apps. */
    tenantId: uuid("tenant_id"),
    /** The app that it works on, if it is one. */
    appId: uuid("app_id"),
    type: text("type").$type<JobType>().notNull(),
    status: text("status").$type<JobStatus>().notNull().default("running"),
    createdAt: instant("created_at").notNull(),
    /** When a sweep should next wake it. Null once it has no more steps. */
    dueAt: instant("due_at"),
    leasedUntil: instant("leased_until"),
    /** Raised by each lease. A step is recorded only if it carries the current value. */
    fence: integer("fence").notNull().default(0),
    /** A wake-up came during its lease, so another step should follow. */
    woken: boolean("woken").notNull().default(false),
    /** How many steps in a row have failed. */
    failures: integer("failures").notNull().default(0),
    /** Where the next step carries on. Neither this nor the result is sealed, so they hold no user's data. */
    state: jsonb("state").notNull().default({}),
    result: jsonb("result").$type<Record<string, number>>().notNull().default({}),
    error: text("error"),
    /** What it works on, where that holds a user's data. It is erased when the job ends. */
    sealedInput: bytes("sealed_input"),
  },
  (table) => [
    index("jobs_due").on(table.dueAt).where(sql`due_at is not null`),
    index("jobs_ended").on(table.createdAt).where(sql`due_at is null`),
    index("jobs_by_tenant").on(table.tenantId, table.createdAt),
  ],
);

/** The requests of the last day that carried an `Idempotency-Key`. */
export const idempotencyKeys = pgTable(
  "idempotency_keys",
  {
    keyHash: bytes("key_hash").primaryKey(),
    requestHash: bytes("request_hash").notNull(),
    createdAt: instant("created_at").notNull(),
    /** Null until the first request has been answered. */
    answer: jsonb("answer"),
  },
  (table) => [index("idempotency_keys_by_age").on(table.createdAt)],
);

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
export const sealingKeys = pgTable("sealing_keys", {
  keyId: text("key_id").primaryKey(),
  /** Until then a process may still write under it, so a reseal may not retire it. */
  heldUntil: instant("held_until"),
});

/** When each recurring task last finished, in any process, and when the database was upgraded to blocks. */
export const heartbeats = pgTable("heartbeats", { name: text("name").primaryKey(), at: instant("at").notNull() });

/** The snapshot of routes is split by the start of the account's slug. A shard's stamp changes with any of its routes. */
export const routeShards = pgTable("route_shards", {
  shard: text("shard").primaryKey(),
  stamp: uuid("stamp").notNull(),
});
