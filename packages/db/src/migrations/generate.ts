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

// Tables and indexes come first, as the new functions need them. Old indexes go last, as the old functions do.
const { tables, indexes, drops, snapshot } = await tableChanges(MIGRATIONS);
writeMigration(`${name}_tables`, tables);
for (const [index, statement] of indexes) writeMigration(`index_${index}`, [statement]);
writeFileSync(snapshotPath(MIGRATIONS), `${JSON.stringify(snapshot, null, 2)}\n`);

const pglite = await PGlite.create();
await migrate(pgliteDriver(pglite), MIGRATIONS);
const functions = await functionChanges(pglite, FUNCTIONS);
await pglite.close();
const heading = `-- Generated from packages/db/functions, where each function is read and changed.\n${SKIP_BODY_CHECKS}`;
writeMigration(`${name}_functions`, [...(functions.length > 0 ? [heading, ...functions] : []), ...drops]);
