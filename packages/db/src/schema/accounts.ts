import { sql } from "drizzle-orm";
import { bigint, boolean, doublePrecision, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import type { BuiltIn, DestinationKind, KeyScope, PlanName } from "../statuses.ts";

import { bytes, instant } from "./columns.ts";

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
    suspendedAt: instant("suspended_at"),
  },
  (table) => [
    index("tenants_expiring").on(table.expiresAt).where(sql`expires_at is not null`),
    index("tenants_by_shard").on(sql`left(slug, 2)`),
  ],
);

export const tenantId = () =>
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
    /** Null is every app. */
    appIds: uuid("app_ids").array(),
    expiresAt: instant("expires_at"),
    lastUsedAt: instant("last_used_at"),
    /** The member who made it, or who made the key that did. It is revoked when they go. */
    userId: uuid("user_id"),
    madeByKeyId: uuid("made_by_key_id"),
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
    /** An app of the relay's own has no inbound URL, and counts toward no limit. */
    builtIn: text("built_in").$type<BuiltIn>(),
    sealedConfig: bytes("sealed_config").notNull(),
    /** The latest key that a sender offered in a handshake. */
    sealedOffer: bytes("sealed_offer"),
    /** Raised by every change to the app or its destinations, so that a cached route is found out. */
    version: integer("version").notNull(),
    createdAt: instant("created_at").notNull(),
    deletedAt: instant("deleted_at"),
    nextPruneAt: instant("next_prune_at").notNull(),
    /** Where the next step of pruning carries on. Null between passes. */
    prunedToId: uuid("pruned_to_id"),
    /** The events and attempts from before this time are in the hourly counts. */
    countedUntil: instant("counted_until"),
    /** The job that is indexing its stored events for new search keys. */
    indexingJobId: uuid("indexing_job_id"),
    expectEveryMs: bigint("expect_every_ms", { mode: "number" }),
    /** Its latest event that a sweep saw, or when `expect_every` was turned on. It outlives that event. */
    heardAt: instant("heard_at"),
  },
  (table) => [
    index("apps_by_tenant").on(table.tenantId),
    index("apps_to_prune").on(table.nextPruneAt),
    index("apps_deleted").on(table.tenantId).where(sql`deleted_at is not null`),
    index("apps_expecting").on(table.id).where(sql`expect_every_ms is not null and deleted_at is null`),
  ],
);

export const appId = () =>
  uuid("app_id")
    .notNull()
    .references(() => apps.id, { onDelete: "cascade" });

/** What an app's recent versions verified with, so that a spooled event is judged as of its arrival. */
export const appVersions = pgTable(
  "app_versions",
  {
    appId: appId(),
    version: integer("version").notNull(),
    replacedAt: instant("replaced_at").notNull(),
    source: text("source"),
    sealedConfig: bytes("sealed_config").notNull(),
  },
  (table) => [primaryKey({ columns: [table.appId, table.version] })],
);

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
    // No foreign keys: Postgres checks one again when a transaction updates a row twice, as settle does, and
    // would then lock the app after its destination.
    appId: uuid("app_id").notNull(),
    tenantId: uuid("tenant_id").notNull(),
    position: integer("position").notNull(),
    sealedConfig: bytes("sealed_config").notNull(),
    timeoutS: integer("timeout_s").notNull(),
    enabled: boolean("enabled").notNull(),
    maxConcurrency: integer("max_concurrency"),
    ratePerS: doublePrecision("rate_per_s"),
    /** Whether its sealed config holds a filter or an order key. */
    hasRules: boolean("has_rules").notNull(),
    kind: text("kind").$type<DestinationKind>().notNull().default("http"),
    /** How long a new event waits before its first attempt. */
    delayMs: integer("delay_ms").notNull().default(0),
    /** Which of DESTINATION_NEEDS it uses. */
    needs: text("needs").array().notNull().default(sql`'{}'`),
    /** Only the release before reads this column and its index. A trigger keeps it in step with `kind`. */
    pull: boolean("pull").notNull().default(false),
    deletedAt: instant("deleted_at"),
    /** Never later than its earliest work; null when nothing waits. Early costs only a wasted look. */
    nextDueAt: instant("next_due_at"),
    /** When the earliest delayed wake-up already sent for it will arrive. */
    nextWakeAt: instant("next_wake_at"),
    /** Whether its latest attempts took long, so that a host can keep it away from quick ones. */
    slow: boolean("slow").notNull().default(false),
    rateFullAt: instant("rate_full_at"),
    pausedAt: instant("paused_at"),
    /** When a pause or an open breaker last ended, which starts the ramp. */
    resumedAt: instant("resumed_at"),
    unpausedAt: instant("unpaused_at"),
    /** Null is the default for its kind, and 0 is off. */
    alertAfterMs: bigint("alert_after_ms", { mode: "number" }),
    /** Set from a `delivery_stalled` alert until its all-clear. */
    stalledAt: instant("stalled_at"),
    /** Only a success resets it. */
    failuresInARow: integer("failures_in_a_row").notNull().default(0),
    /** How often its breaker has closed. */
    recoveries: integer("recoveries").notNull().default(0),
    // The rest are null unless the breaker is open.
    breakerOpenedAt: instant("breaker_opened_at"),
    probeAt: instant("probe_at"),
    probeWaitMs: integer("probe_wait_ms"),
    probedSeq: bigint("probed_seq", { mode: "number" }),
    probedNewcomer: boolean("probed_newcomer"),
    newestProbedSeq: bigint("newest_probed_seq", { mode: "number" }),
  },
  (table) => [
    index("destinations_by_app").on(table.appId),
    index("destinations_open").on(table.tenantId).where(sql`breaker_opened_at is not null`),
    index("destinations_held")
      .on(sql`least(paused_at, breaker_opened_at)`)
      .where(sql`deleted_at is null and least(paused_at, breaker_opened_at) is not null`),
    index("destinations_due_by_kind").on(table.kind, table.nextDueAt).where(sql`next_due_at is not null`),
    index("destinations_due").on(table.pull, table.nextDueAt).where(sql`next_due_at is not null`),
  ],
);
