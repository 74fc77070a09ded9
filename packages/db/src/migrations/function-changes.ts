import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { readSql } from "./files.ts";

/** Functions may then be created in any order, and before the tables that they read are locked. */
export const SKIP_BODY_CHECKS = "set local check_function_bodies = off;";

interface StoredFunction {
  signature: string;
  definition: string;
  /** What `create or replace` cannot change. */
  shape: string;
}

async function storedFunctions(pglite: PGlite): Promise<Map<string, StoredFunction>> {
  const { rows } = await pglite.query<StoredFunction>(
    `select oid::regprocedure::text as signature, pg_get_functiondef(oid) as definition,
            pg_get_function_identity_arguments(oid) || pg_get_function_result(oid) as shape
     from pg_proc where pronamespace = current_schema()::regnamespace order by 1`,
  );
  return new Map(rows.map((row) => [row.signature, row]));
}

/** The statements that would make a database's functions those of the folder. Leaves the database as it was. */
export async function functionChanges(pglite: PGlite, folder: string): Promise<string[]> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".sql"));
  const before = await storedFunctions(pglite);
  const toDrop = new Set(before.keys());
  const toCreate: string[] = [];
  const seen = new Set<string>();

  await pglite.exec(`begin; ${SKIP_BODY_CHECKS}`);
  try {
    await pglite.exec(`drop function ${[...before.keys()].join(", ")} cascade`);
    for (const file of files.sort()) {
      const sql = readSql(join(folder, file));
      await pglite.exec(sql).catch((error) => Promise.reject(new Error(`${file}: ${error.message}`)));
      const [made, ...others] = [...(await storedFunctions(pglite)).values()].filter((row) => !seen.has(row.signature));
      if (!made || others.length > 0) throw new Error(`${file} must define one function, which no other file does.`);
      seen.add(made.signature);
      const old = before.get(made.signature);
      if (old?.shape === made.shape) toDrop.delete(made.signature);
      if (old?.definition !== made.definition) toCreate.push(sql.trim());
    }
  } finally {
    await pglite.exec("rollback");
  }
  return [...[...toDrop].map((signature) => `drop function ${signature};`), ...toCreate];
}
