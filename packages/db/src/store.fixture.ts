import { randomBytes, randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { copyEmptyDatabase, createPostgresDatabase, ROOT, temporaryDirectory } from "@anyhook/testkit";
import { PGlite } from "@electric-sql/pglite";
import { connectNeon } from "./drivers/neon.ts";
import { startNeonBridge } from "./drivers/neon-bridge.ts";
import { pgliteDriver } from "./drivers/pglite.ts";
import { connectPostgres } from "./drivers/postgres.ts";
import { claimDeliveries, createTenant, listEvents, scanEvents } from "./index.ts";
import { migrate } from "./migrate.ts";

export const MIGRATIONS = join(ROOT, "migrations");

export async function openPostgres(serverUrl) {
  return connectPostgres({
    url: await createPostgresDatabase(serverUrl),
    maxConnections: 10,
    connectTimeoutMs: 60_000,
  });
}

async function openPglite() {
  const directory = temporaryDirectory();
  await copyEmptyDatabase(directory);
  const driver = pgliteDriver(await PGlite.create(directory));
  return { ...driver, close: () => driver.close().then(() => rmSync(directory, { recursive: true })) };
}

/** A new, migrated database: on the Postgres server if there is one, and else in PGlite. */
export async function openMigrated(postgresUrl) {
  const driver = await (postgresUrl ? openPostgres(postgresUrl) : openPglite());
  await migrate(driver, MIGRATIONS);
  return driver;
}

/** The same database, through Neon's own driver. */
export async function behindNeon(driver) {
  const bridge = await startNeonBridge(driver);
  const endpoint = { fetch: (_url, init) => fetch(`http://${bridge.address}/sql`, init) };
  const neon = connectNeon(bridge.databaseUrl, 60_000, endpoint);
  return { ...neon, close: () => Promise.all([bridge.close(), driver.close()]) };
}

const unlimited = { retentionDays: 90, eventsPerMonth: null, storedBytes: null };
export const QUOTAS = {
  free: { retentionDays: 7, eventsPerMonth: 3, storedBytes: 1000 },
  pro: unlimited,
  scale: unlimited,
};

export const BREAKER = { failures: 20, firstProbeMs: 30_000, longestProbeMs: 300_000 };

/** The newest selected events among the first `limit` that an index gives. */
export async function logOf(db, selection, limit) {
  const { events } = await scanEvents(db, selection, "newest", limit);
  return listEvents(
    db,
    selection,
    events.map(({ id }) => id),
  );
}

let made = 0;
/** Ids in the order they were made, as arrival gives them. */
export function timedId(at: Date) {
  const hex = at.getTime().toString(16).padStart(12, "0");
  return `${hex.slice(0, 8)}-${hex.slice(8)}-7000-8000-${(made++).toString(16).padStart(12, "0")}`;
}

/** An account with one app, and ways to make its events and claim its deliveries. */
export async function newApp(db, { destinations = 1, plan = "scale", ...options } = {}) {
  const tenantId = randomUUID();
  const createdAt = db.now();
  const write = {
    ...{ id: randomUUID(), tenantId, version: 0, slug: "app", name: "app", source: null, dedupe: true },
    ...{ retentionDays: null, builtIn: null, sealedConfig: randomBytes(40) },
    destinations: Array.from({ length: destinations }, () => ({
      id: randomUUID(),
      ...{
        timeoutS: 60,
        enabled: true,
        maxConcurrency: null,
        ratePerS: null,
        hasRules: false,
        changed: true,
        ...options,
      },
      sealedConfig: randomBytes(40),
    })),
  };
  const tenant = {
    id: tenantId,
    slug: randomUUID(),
    plan,
    claimTokenHash: randomBytes(32),
    createdAt,
    expiresAt: null,
  };
  const key = {
    id: randomUUID(),
    tenantId,
    name: "key",
    scope: "write",
    keyHash: randomBytes(32),
    hint: "",
    createdAt,
  };
  await createTenant(db, tenant, key, write);
  const destinationIds = write.destinations.map(({ id }) => id);

  return {
    tenant,
    write: { ...write, version: 1 },
    filter: { tenantId, appId: write.id },
    destinationIds,
    event: (fields = {}) => ({
      ...{ id: timedId(db.now()), tenantId, appId: write.id, appVersion: 1, receivedAt: db.now(), source: "generic" },
      ...{ eventType: null, signatureValid: null, duplicateHash: null, bodyBytes: 10, metered: true, destinationIds },
      sealed: randomBytes(50),
      ...fields,
    }),
    claim: (fields = {}) =>
      claimDeliveries(db, {
        destinations: destinationIds.map((id) => ({ id, slots: fields.slots ?? 1000 })),
        ...{ kinds: ["http"], maxRows: 1000, maxBytes: 1e9, leaseGraceMs: 10_000, freeCrashes: 2, ...fields },
      }),
  };
}

/** Success, or failure that is retried after `retryInMs` or, with null, never. */
export function resultOf(lease, retryInMs = undefined) {
  return {
    ...lease,
    ...{ number: lease.attemptNumber, startedAt: new Date(), durationMs: 1, slow: false, sealed: randomBytes(20) },
    responseStatus: retryInMs === undefined ? 200 : 500,
    succeeded: retryInMs === undefined,
    retryInMs: retryInMs ?? null,
  };
}
