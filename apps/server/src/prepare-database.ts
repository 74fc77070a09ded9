import { addAbortListener } from "node:events";
import { fileURLToPath } from "node:url";
import { type Keyring, type Log, SECOND_MS, SettingError } from "@anyhook/core";
import { createDatabase, type Database, type Driver, registerSealingKey } from "@anyhook/db";
import { openSession } from "@anyhook/db/drivers/postgres";
import { ChangedMigrationError, migrate } from "@anyhook/db/migrate";

export const CONNECT_TIMEOUT_MS = 5 * SECOND_MS;

/** Beside `dist`, where this code runs from. */
const MIGRATIONS_FOLDER = fileURLToPath(new URL("../migrations", import.meta.url));
const OLDEST_POSTGRES = 150_000;

async function checkServer(driver: Driver, log: Log): Promise<void> {
  const { rows } = await driver.query(
    `select current_setting('server_version_num'), current_setting('default_transaction_isolation'),
            current_setting('server_encoding'), current_setting('fsync')`,
  );
  const [version, isolation, encoding, fsync] = rows[0] as string[];
  const refuse = (needed: string) => new SettingError("DATABASE_URL", `must name a database ${needed}.`);
  if (Number(version) < OLDEST_POSTGRES) throw refuse("on Postgres 15 or later");
  // The statements lock first and then read what the lock's last holder committed.
  if (isolation !== "read committed") throw refuse('whose default_transaction_isolation is "read committed"');
  if (encoding !== "UTF8") throw refuse("whose encoding is UTF8");
  if (fsync !== "on")
    log.warn({}, "fsync is off in this database: acknowledged events survive only if its storage does");
}

async function migrateAloud(driver: Driver, log: Log, onWait?: () => void): Promise<void> {
  try {
    await migrate(driver, MIGRATIONS_FOLDER, (migration, waitingFor) => {
      log.info({ migration }, `a migration is waiting for ${waitingFor}`);
      onWait?.();
    });
  } catch (error) {
    if (!(error instanceof ChangedMigrationError)) throw error;
    const remedy = "Nothing was changed. Restore that file, or run the build that migrated this database.";
    throw new SettingError("The database", `does not fit this build: ${error.message}. ${remedy}`);
  }
}

/**
 * Migrates, and checks that the keys open what is stored. Without a keyring it only migrates.
 * `onWait` is told when a migration may take a while.
 */
export async function prepareDatabase(
  driver: Driver,
  keyring: Keyring | undefined,
  log: Log,
  onWait?: () => void,
): Promise<void> {
  await checkServer(driver, log);
  await migrateAloud(driver, log, onWait);
  const missing = keyring ? await registerSealingKey(createDatabase(driver), keyring.keyIds) : [];
  if (missing.length > 0) {
    const problem = `cannot open the stored data, which also needs key ${missing.join(" and ")}. List every key in use.`;
    throw new SettingError("ANYHOOK_ENCRYPTION_KEY", problem);
  }
}

/**
 * A connection of its own, since a migration may take longer than any other statement is allowed.
 * `signal` cuts it, which a migration survives as it does a crash.
 */
export async function withSetUpConnection<Result>(
  url: string,
  use: (db: Database) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const session = await openSession(url, CONNECT_TIMEOUT_MS);
  const stopListening = signal && addAbortListener(signal, session.close);
  try {
    return await use(createDatabase(session));
  } finally {
    stopListening?.[Symbol.dispose]();
    await session.close();
  }
}
