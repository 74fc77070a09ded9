// `pnpm db:generate <name>`: writes the migrations that bring a database up to the schema and function files.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pgliteDriver } from "../drivers/pglite.ts";
import { migrate } from "../migrate.ts";
import { readMigrations } from "./files.ts";
import { functionChanges, SKIP_BODY_CHECKS } from "./function-changes.ts";
import { snapshotPath, tableChanges } from "./table-changes.ts";

const MIGRATIONS = join(import.meta.dirname, "../../../../migrations");
const FUNCTIONS = join(import.meta.dirname, "../../functions");

const name = process.argv[2];
if (!name || !/^\w+$/.test(name)) throw new Error("Name the change, as in: pnpm db:generate add_search_keys");

function writeMigration(title: string, statements: string[]): void {
  if (statements.length === 0) return;
  const file = `${String(readMigrations(MIGRATIONS).length).padStart(4, "0")}_${title}.sql`;
  writeFileSync(join(MIGRATIONS, file), `${statements.join("\n\n")}\n`);
  console.log(`Wrote migrations/${file}`);
}

const { tables, indexes, drops, snapshot, existingTables } = await tableChanges(MIGRATIONS);
const pglite = await PGlite.create();
await migrate(pgliteDriver(pglite), MIGRATIONS);
await pglite.exec(tables.join("\n"));
const changedFunctions = await functionChanges(pglite, FUNCTIONS);
await pglite.close();

// A trigger is written at the end of its function's file.
const TRIGGER = /^(?:--.*\n)*create or replace trigger [^;]+;/gm;
const triggers = changedFunctions.flatMap((sql) => sql.match(TRIGGER) ?? []);
const triggerFunctions = changedFunctions
  .filter((sql) => sql.match(TRIGGER))
  .map((sql) => sql.replace(TRIGGER, "").trim());
const functions = changedFunctions.filter((sql) => !sql.match(TRIGGER));
const generated = (statements: string[]) =>
  statements.length > 0
    ? [
        `-- Generated from packages/db/functions, where each function is read and changed.\n${SKIP_BODY_CHECKS}`,
        ...statements,
      ]
    : [];

/** The table in use that a statement locks, if any. */
function lockedTable(statement: string): string | undefined {
  const [, altered, triggered] = /^ALTER TABLE "(\w+)"|^create or replace trigger .*? on (\w+)/m.exec(statement) ?? [];
  return existingTables.find((table) => table === (altered ?? triggered));
}

// Each table in use gets a migration of its own. One that locked two could wait for a statement that waits for it.
const changes = [...tables, ...generated(triggerFunctions), ...triggers];
writeMigration(
  `${name}_tables`,
  changes.filter((statement) => !lockedTable(statement)),
);
for (const table of existingTables) {
  writeMigration(
    `alter_${table}`,
    changes.filter((statement) => lockedTable(statement) === table),
  );
}
// Indexes come before the new functions, which need them. Old indexes go last, as the old functions do.
for (const [index, statement] of indexes) writeMigration(`index_${index}`, [statement]);
writeMigration(`${name}_functions`, [...generated(functions), ...drops]);
writeFileSync(snapshotPath(MIGRATIONS), `${JSON.stringify(snapshot, null, 2)}\n`);
