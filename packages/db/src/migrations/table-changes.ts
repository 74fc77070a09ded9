import { readFileSync } from "node:fs";
import { join } from "node:path";
import { generateDrizzleJson, generateMigration } from "drizzle-kit/api";
import * as accounts from "../schema/accounts.ts";
import * as audit from "../schema/audit.ts";
import * as connections from "../schema/connections.ts";
import * as counts from "../schema/counts.ts";
import * as events from "../schema/events.ts";
import * as operations from "../schema/operations.ts";
import * as people from "../schema/people.ts";

/** drizzle's description of the tables as the last migration left them. Only the latest is kept. */
export const snapshotPath = (migrationsFolder: string) => join(migrationsFolder, "tables.json");

const INDEX = /^CREATE (?:UNIQUE )?INDEX "(?<name>\w+)" ON "(?<table>\w+)"/;

/** How the schema files differ from the snapshot, in the order that is safe on a busy database. */
export async function tableChanges(migrationsFolder: string) {
  const before = JSON.parse(readFileSync(snapshotPath(migrationsFolder), "utf8"));
  const fresh = generateDrizzleJson({
    ...accounts,
    ...audit,
    ...connections,
    ...counts,
    ...events,
    ...operations,
    ...people,
  });
  const snapshot = { ...fresh, id: before.id, prevId: before.prevId };

  const tables: string[] = [];
  const indexes = new Map<string, string>();
  const drops: string[] = [];
  for (const statement of await generateMigration(before, fresh)) {
    const { name, table } = INDEX.exec(statement)?.groups ?? {};
    if (name && `public.${table}` in before.tables) indexes.set(name, statement.replace("INDEX", "INDEX CONCURRENTLY"));
    else (statement.startsWith("DROP INDEX") ? drops : tables).push(statement.trim());
  }
  for (const name of indexes.keys()) {
    if (drops.includes(`DROP INDEX "${name}";`)) {
      throw new Error(`Give the changed index ${name} a new name: the old one must serve until it is built.`);
    }
  }
  const existingTables = Object.keys(before.tables).map((table) => table.replace("public.", ""));
  return { tables, indexes, drops, snapshot, existingTables };
}
