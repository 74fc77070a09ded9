import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, Keyring, MIB, NODE_MAX_BODY_BYTES, readSettings, SettingError } from "@anyhook/core";
import { DatabaseError, type Driver } from "@anyhook/db";
import { copyDatabase, listTables } from "@anyhook/db/copy";
import { openSession } from "@anyhook/db/drivers/postgres";
import { dataDirectoryPath, markAsMoved, openDataDirectory } from "./embedded/data-directory.ts";
import { openEmbedded } from "./embedded/embedded.ts";
import { CONNECT_TIMEOUT_MS, prepareDatabase } from "./prepare-database.ts";
import { createLog } from "./start.ts";

const MOVE_BATCH = { rows: 2000, bytes: 4 * MIB };

/** Says which of the two databases failed. */
const blaming = (variable: string, problem: string) => (error: unknown) =>
  Promise.reject(error instanceof DatabaseError ? new SettingError(variable, `${problem}: ${error.message}.`) : error);
const blameTarget = blaming("DATABASE_URL", "names a database that did not take the copy");
const blameSource = blaming("ANYHOOK_DATA_DIR", "holds a database that could not be read");

/**
 * Copies the embedded database into the empty one at DATABASE_URL, in one transaction, and marks it as moved.
 * Returns the settings that the data directory used to supply, with their files.
 */
export async function moveToPostgres(env: Environment, onProgress: Parameters<typeof copyDatabase>[3]) {
  const { databaseUrl } = readSettings(env, NODE_MAX_BODY_BYTES);
  if (!databaseUrl) throw new SettingError("DATABASE_URL", "is required: the empty Postgres database to move to.");
  const path = dataDirectoryPath(env);
  if (!existsSync(join(path, "database"))) {
    throw new SettingError("ANYHOOK_DATA_DIR", `has no embedded database: there is none in ${path}.`);
  }
  const { databasePath, secrets } = await openDataDirectory(env);
  const { encryptionKeys } = readSettings({ ...env, ...secrets }, NODE_MAX_BODY_BYTES);
  const log = createLog("warn");

  const session = await openSession(databaseUrl, CONNECT_TIMEOUT_MS).catch(blameTarget);
  const to: Driver = { query: (...args) => session.query(...args).catch(blameTarget) };
  try {
    await to.query("begin");
    const [table] = await listTables(to);
    if (table)
      throw new SettingError("DATABASE_URL", `must name an empty database, and this one has the table ${table}.`);
    await prepareDatabase(to, undefined, log);

    // If its thread dies, the next query says so.
    const embedded = openEmbedded(databasePath, () => {});
    const from: Driver = { query: (...args) => embedded.query(...args).catch(blameSource) };
    try {
      await prepareDatabase(from, new Keyring(encryptionKeys as Uint8Array[]), log);
      await copyDatabase(from, to, MOVE_BATCH, onProgress);
    } finally {
      await embedded.close();
    }
    await to.query("set local synchronous_commit = on");
    // Before the commit, so that no crash leaves two databases that both start.
    markAsMoved(env);
    await to.query("commit");
  } finally {
    await session.close();
  }

  const files = { ANYHOOK_ENCRYPTION_KEY: "encryption-key", ANYHOOK_ADMIN_TOKEN: "admin-token" };
  return Object.entries(files).flatMap(([variable, file]) =>
    secrets[variable] ? [{ variable, path: join(path, file) }] : [],
  );
}
