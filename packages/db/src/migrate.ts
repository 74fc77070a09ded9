import { readMigrationFiles } from "drizzle-orm/migrator";
import type { Driver } from "./database.ts";

/** Any number, as long as every release uses the same one. */
const MIGRATION_LOCK = 7_265_726_579;

/**
 * Applies the pending migrations of a drizzle-kit folder. They go as one statement under a transaction's
 * lock, so processes can start together, a crash leaves nothing half done, and a pooler can sit between.
 */
export async function migrate(driver: Driver, migrationsFolder: string): Promise<void> {
  const steps = readMigrationFiles({ migrationsFolder }).map(
    ({ sql, hash }, number) => `
      if not exists (select from schema_migrations where number = ${number}) then
        execute $migration$${sql.join("")}$migration$;
        insert into schema_migrations (number, sha256) values (${number}, '${hash}');
      end if;`,
  );
  await driver.query(`
    do $migrate$ begin
      perform pg_advisory_xact_lock(${MIGRATION_LOCK});
      if to_regclass('schema_migrations') is null then
        create table if not exists schema_migrations (
          number integer primary key, sha256 text not null, applied_at timestamptz not null default now());
      end if;
      ${steps.join("")}
    end $migrate$`);
}
