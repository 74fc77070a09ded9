import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { pgliteDriver } from "../drivers/pglite.ts";
import { migrate } from "../migrate.ts";
import { functionChanges } from "./function-changes.ts";
import { tableChanges } from "./table-changes.ts";

const MIGRATIONS = join(import.meta.dirname, "../../../../migrations");
const FUNCTIONS = join(import.meta.dirname, "../../functions");
const ADVICE = "Run: pnpm db:generate <name>";

const pglite = await PGlite.create();
afterAll(() => pglite.close());
await migrate(pgliteDriver(pglite), MIGRATIONS);

test("a migrated database has exactly the functions of the source files", async () => {
  expect(await functionChanges(pglite, FUNCTIONS), ADVICE).toEqual([]);
});

test("the migrations cover every change to the tables", async () => {
  const { tables, indexes, drops } = await tableChanges(MIGRATIONS);
  expect([...tables, ...indexes.values(), ...drops], ADVICE).toEqual([]);
});

test("a changed body is replaced, a changed result is dropped first, and a function with no file is dropped", async () => {
  const folder = mkdtempSync(join(tmpdir(), "anyhook-functions-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(FUNCTIONS, folder, { recursive: true });
  function edit(name, from, to) {
    const sql = readFileSync(join(folder, name), "utf8").replace(from, to);
    writeFileSync(join(folder, name), sql);
    return sql.trim();
  }
  const changedBody = edit("time_of_id.sql", "1000.0", "1001.0");
  const changedResult = edit("utc_month.sql", "returns date", "returns timestamp");
  rmSync(join(folder, "new_id.sql"));

  expect(await functionChanges(pglite, folder)).toEqual([
    "drop function new_id(timestamp with time zone);",
    "drop function utc_month(timestamp with time zone);",
    changedBody,
    changedResult,
  ]);
});
