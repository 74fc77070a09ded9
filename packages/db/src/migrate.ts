import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseError, type Driver } from "./database.ts";
import { type Migration, readMigrations } from "./migrations/files.ts";

/** Any number, as long as every release uses the same one. */
const MIGRATION_LOCK = 7_265_726_579;
/** While a migration waits for a table, ingest queues behind it. So it soon gives up, and tries again later. */
const LOCK_TIMEOUT_MS = 150;
const RETRY_AFTER_MS = 500;

/**
 * Another process began the same index first, or has just finished it. Postgres unlocks the table before it commits
 * a finished index, which for that moment looks cut off, and cannot be dropped.
 */
const isIndexRace = ({ code, message }: DatabaseError) =>
  code === "42P07" || (code === "XX000" && message.includes("tuple concurrently updated"));

/** A lock was not free, two processes deadlocked, or they raced for an index. */
const isContention = (error: unknown, { index }: Migration) =>
  error instanceof DatabaseError && (error.code === "55P03" || error.code === "40P01" || (index && isIndexRace(error)));

/** The database ran a migration whose file has changed since, so its tables may not be what this code expects. */
export class ChangedMigrationError extends Error {
  override name = "ChangedMigrationError";
}

/** Told whenever a migration may take a while. Any may, since it takes turns with other processes. */
export type OnWait = (migration: string, waitingFor: "its turn" | "a lock" | "an index to be built") => void;

/** One statement under one lock: processes can start together, a crash leaves nothing half done, and a pooler can sit between. */
const underLock = (body: string) =>
  `do $migrate$ begin perform pg_advisory_xact_lock(${MIGRATION_LOCK}); ${body} end $migrate$`;
const unlessApplied = ({ number }: Migration, body: string) =>
  `if not exists (select from schema_migrations where number = ${number}) then ${body} end if;`;
const record = ({ number, sha256 }: Migration) =>
  `insert into schema_migrations (number, sha256) values (${number}, '${sha256}');`;
const run = (sql: string) => `execute $migration$${sql}$migration$;`;
const impatiently = `perform set_config('lock_timeout', '${LOCK_TIMEOUT_MS}', true);`;

/** Nothing uses an empty database yet, so all of it is made at once. */
async function createEverything(driver: Driver, migrations: Migration[]): Promise<void> {
  const steps = migrations.map((migration) => {
    const sql = migration.index ? migration.sql.replace(/ index concurrently /i, " index ") : migration.sql;
    return unlessApplied(migration, run(sql) + record(migration));
  });
  await driver.query(
    underLock(`
      create table if not exists schema_migrations (
        number integer primary key, sha256 text not null, applied_at timestamptz not null default now());
      ${steps.join("")}`),
  );
}

/**
 * Records an index that is whole, and drops one whose build was cut off. The table lock lets ingest through,
 * but is not free while another process is still building.
 */
async function recordIndexIfBuilt(driver: Driver, migration: Migration, name: string, table: string) {
  const check = `${impatiently}
    if to_regclass('"${name}"') is not null then
      lock table "${table}" in share update exclusive mode;
      if (select indisvalid from pg_index where indexrelid = to_regclass('"${name}"')) then ${record(migration)}
      else drop index "${name}";
      end if;
    end if;`;
  await driver.query(underLock(unlessApplied(migration, check)));
  return (await driver.query("select from schema_migrations where number = $1", [migration.number])).rows.length > 0;
}

async function apply(driver: Driver, migration: Migration, onWait?: OnWait): Promise<void> {
  const { index, sql } = migration;
  if (!index) {
    await driver.query(underLock(unlessApplied(migration, impatiently + run(sql) + record(migration))));
    return;
  }
  while (!(await recordIndexIfBuilt(driver, migration, index.name, index.table))) {
    onWait?.(migration.name, "an index to be built");
    await driver.query(sql);
  }
}

async function applyPatiently(driver: Driver, migration: Migration, onWait?: OnWait): Promise<void> {
  onWait?.(migration.name, "its turn");
  for (;;) {
    try {
      return await apply(driver, migration, onWait);
    } catch (error) {
      if (!isContention(error, migration)) throw error;
      onWait?.(migration.name, "a lock");
      await sleep(RETRY_AFTER_MS * (1 + Math.random()));
    }
  }
}

/**
 * Applies the folder's pending migrations, each in its own transaction, while other processes go on using the
 * database. Migrations of a later release are no obstacle: each release keeps the one before it working.
 */
export async function migrate(driver: Driver, folder: string, onWait?: OnWait): Promise<void> {
  const migrations = readMigrations(folder);
  const { rows: missing } = await driver.query("select where to_regclass('schema_migrations') is null");
  if (missing.length > 0) await createEverything(driver, migrations);

  const { rows } = await driver.query("select number, sha256 from schema_migrations");
  const applied = new Map(rows as [number, string][]);
  for (const { number, name, sha256, sha256WithCrlf } of migrations) {
    const stored = applied.get(number) ?? sha256;
    if (stored !== sha256 && stored !== sha256WithCrlf) {
      throw new ChangedMigrationError(
        `the migration ${name} differs from the one that it ran (SHA-256 ${sha256} here, ${stored} there)`,
      );
    }
  }
  for (const migration of migrations) {
    if (!applied.has(migration.number)) await applyPatiently(driver, migration, onWait);
  }
}
