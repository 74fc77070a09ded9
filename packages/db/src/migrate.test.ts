import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPostgresDatabase, temporaryDirectory } from "@anyhook/testkit";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { connectPostgres, openSession } from "./drivers/postgres.ts";
import { migrate } from "./migrate.ts";

const postgresUrl = inject("postgresUrl");
const TABLE = "create table things (n integer);\ninsert into things values (1);\n";
const INDEX = 'CREATE INDEX CONCURRENTLY "things_by_n" ON "things" USING btree ("n");\n';

async function setUp() {
  const url = await createPostgresDatabase(postgresUrl);
  const driver = connectPostgres({ url, maxConnections: 10, connectTimeoutMs: 60_000 });
  const other = await openSession(url, 60_000);
  const folder = temporaryDirectory();
  onTestFinished(() => Promise.all([driver.close(), other.close(), rmSync(folder, { recursive: true })]));
  const write = (name, sql) => writeFileSync(join(folder, name), sql);
  write("0000_table.sql", TABLE);
  const values = async (text) => (await driver.query(text)).rows.flat();
  return { driver, other, folder, write, values };
}

const INDEX_STATE = "select indisvalid from pg_index where indrelid = 'things'::regclass";

describe.skipIf(!postgresUrl)("migrating a Postgres server", () => {
  test("processes that start together apply each migration once, to an empty database and to one in use", async () => {
    const { driver, folder, write, values } = await setUp();
    const together = () => Promise.all(Array.from({ length: 4 }, () => migrate(driver, folder)));
    await together();
    write("0001_index.sql", INDEX);
    write("0002_row.sql", "insert into things values (2);");
    await together();
    expect(await values("select n from things order by n")).toEqual([1, 2]);
    expect(await values(INDEX_STATE)).toEqual([true]);
  });

  test("an empty database gets its indexes inside the caller's transaction", async () => {
    const { other, folder, write, values } = await setUp();
    write("0001_index.sql", INDEX);
    await other.query("begin");
    await migrate(other, folder);
    await other.query("commit");
    expect(await values(INDEX_STATE)).toEqual([true]);
  });

  test("a migration that waits for a lock lets writes through, and is applied once the lock is free", async () => {
    const { driver, other, folder, write, values } = await setUp();
    await migrate(driver, folder);
    write("0001_column.sql", "alter table things add column m integer default 7;");
    await other.query("begin; select from things");
    const waits = [];
    const migrating = migrate(driver, folder, (...wait) => waits.push(wait));
    // Told before any statement that could block.
    await expect.poll(() => waits[0], { timeout: 60_000 }).toEqual(["0001_column.sql", "its turn"]);
    await expect.poll(() => waits[1], { timeout: 60_000 }).toEqual(["0001_column.sql", "a lock"]);
    await driver.query("insert into things values (2)");
    await other.query("commit");
    await migrating;
    expect(await values("select m from things")).toEqual([7, 7]);
  });

  test("writes go on while an index is built, and a build that was cut off is begun again", async () => {
    const { driver, other, folder, write, values } = await setUp();
    await migrate(driver, folder);
    write("0001_index.sql", INDEX);
    // The build waits for this writer, which holds it open for as long as the test needs.
    await other.query("begin; insert into things values (2)");
    const cutOff = migrate(driver, folder).catch((error) => error.code);
    await expect.poll(() => values(INDEX_STATE), { timeout: 60_000 }).toEqual([false]);
    await driver.query("insert into things values (3)");
    await driver.query(
      "select pg_cancel_backend(pid) from pg_stat_progress_create_index where datname = current_database()",
    );
    expect(await cutOff).toBe("57014");
    await other.query("commit");

    expect(await values("select number from schema_migrations")).toEqual([0]);
    await migrate(driver, folder);
    expect(await values(INDEX_STATE)).toEqual([true]);
  });

  test("a changed migration is refused before anything is applied; CRLF and a later release's migrations are not", async () => {
    const { driver, folder, write, values } = await setUp();
    await migrate(driver, folder);
    await driver.query("insert into schema_migrations (number, sha256) values (5, 'of a later release')");
    write("0000_table.sql", TABLE.replaceAll("\n", "\r\n"));
    await migrate(driver, folder);

    write("0000_table.sql", `${TABLE}-- edited\n`);
    write("0001_row.sql", "insert into things values (2);");
    await expect(migrate(driver, folder)).rejects.toThrow(/0000_table\.sql differs from the one that it ran/);
    expect(await values("select n from things")).toEqual([1]);
  });
});
