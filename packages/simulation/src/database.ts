import type { LocalDriver, QueryResult } from "@anyhook/db";
import { pgliteDriver } from "@anyhook/db/drivers/pglite";
import { connectPostgres } from "@anyhook/db/drivers/postgres";
import { migrate } from "@anyhook/db/migrate";
import { createPostgresDatabase } from "@anyhook/testkit";
import { PGlite } from "@electric-sql/pglite";

/** With the catalogue last, the relay's unchanged SQL finds the stand-ins below before the built-in functions. */
const SESSION = { search_path: "public,simulation,pg_catalog", plan_cache_mode: "force_generic_plan" };

const STAND_INS = `do $all$ begin
  create schema simulation;
  create sequence simulation.draws;
  create domain simulation.clock as text check (set_config('simulation.now', value, true) <> '');
  perform set_config('simulation.now', 'epoch', false);
  create function simulation.now() returns timestamptz language sql stable
    as $$ select current_setting('simulation.now')::timestamptz $$;
  create function simulation.clock_timestamp() returns timestamptz language sql stable as $$ select simulation.now() $$;
  create function simulation.pg_backend_pid() returns integer language sql as $$ select 1 $$;
  create function simulation.gen_random_uuid() returns uuid language sql
    as $$ select md5(nextval('simulation.draws')::text)::uuid $$;
end $all$`;

/** Binding a `simulation.clock` sets the time, which saves a round trip for every statement. */
function withClock(nowMs: number, text: string, params: unknown[]): [string, unknown[]] {
  if (/^(begin|rollback)$/.test(text)) return [text, params];
  const clock = `with simulated as (select $${params.length + 1}::simulation.clock)`;
  return [
    clock + text.replace(/^(\s*with\b)?/i, (own) => (own ? "," : " ")),
    [...params, new Date(nowMs).toISOString()],
  ];
}

/** Rows that tie in a query come in the order they lie on disk, so each seed starts from new files. */
const resetOf = (seed: number) => `do $$
  declare
    v_table regclass;
    v_used regclass[];
  begin
    drop function if exists simulation.plant cascade;
    for v_table in
      select oid from pg_class
      where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'schema_migrations'
    loop
      if pg_relation_size(v_table) > 0 then v_used := v_used || v_table; end if;
    end loop;
    if v_used is not null then
      execute format('truncate %s restart identity cascade', array_to_string(v_used, ','));
    end if;
    perform setval('simulation.draws', ${seed}::bigint * 100000 + 1);
  end $$`;

/** A table, and what happens to each row that is written to it. */
export type Trigger = [table: string, assignments: string];

const plantingOf = ([table, assignments]: Trigger) => `do $all$ begin
  create function simulation.plant() returns trigger language plpgsql as $$ begin ${assignments}; return new; end $$;
  create trigger plant before insert or update on ${table} for each row execute function simulation.plant();
end $all$`;

export interface SimulatedDatabase {
  queryAt(nowMs: number, text: string, params?: unknown[]): Promise<QueryResult>;
  reset(seed: number, planted?: Trigger): Promise<void>;
  close(): Promise<void>;
}

async function connect(postgresUrl: string | undefined): Promise<LocalDriver> {
  const settings = Object.entries(SESSION);
  if (!postgresUrl) {
    const pglite = await PGlite.create();
    for (const [name, value] of settings) await pglite.query("select set_config($1, $2, false)", [name, value]);
    return pgliteDriver(pglite);
  }
  const url = new URL(await createPostgresDatabase(postgresUrl));
  url.searchParams.set("options", settings.map(([name, value]) => `--${name}=${value}`).join(" "));
  return connectPostgres({ url: url.href, maxConnections: 1, connectTimeoutMs: 60_000 });
}

/** A new database with the relay's migrations: on this Postgres server, or without one in PGlite. */
export async function openDatabase(postgresUrl: string | undefined, migrations: string): Promise<SimulatedDatabase> {
  const driver = await connect(postgresUrl);
  await driver.query(STAND_INS);
  await migrate(driver, migrations);
  await driver.query("alter table events add column stored_by bigint default txid_current()");
  // It would move rows, and change plans, at times that no seed decides.
  await driver.query(`do $$ declare v_table text; begin
    for v_table in select tablename from pg_tables where schemaname = 'public' loop
      execute format('alter table %I set (autovacuum_enabled = false)', v_table);
    end loop; end $$`);

  return {
    queryAt: (nowMs, text, params = []) => driver.query(...withClock(nowMs, text, params)),
    async reset(seed, planted) {
      await driver.query(resetOf(seed));
      if (planted) await driver.query(plantingOf(planted));
    },
    close: driver.close,
  };
}
