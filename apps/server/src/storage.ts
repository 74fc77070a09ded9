import { setTimeout as sleep } from "node:timers/promises";
import { faultOf, type Keyring, type Log, SECOND_MS, SettingError } from "@anyhook/core";
import { DatabaseError, type LocalDriver, MigratingError, STATEMENT_TIMEOUT_MS } from "@anyhook/db";
import { connectPostgres } from "@anyhook/db/drivers/postgres";
import { repeat } from "@anyhook/scheduler/repeat";
import { openEmbedded } from "./embedded/embedded.ts";
import { maintainEmbedded } from "./embedded/maintenance.ts";
import { isOutage } from "./is-outage.ts";
import { CONNECT_TIMEOUT_MS, prepareDatabase, withSetUpConnection } from "./prepare-database.ts";

const POOL_CONNECTIONS = 10;
const RECONNECT_INTERVAL_MS = SECOND_MS;
/** How long a start waits for a slow migration. After that, ingest answers from the spool until it is done. */
const MIGRATION_PATIENCE_MS = SECOND_MS;
const EMBEDDED_MAINTENANCE_INTERVAL_MS = 5 * SECOND_MS;

/** Told of a fault that the process cannot work through. */
export type OnFatal = (error: Error) => void;

export async function openEmbeddedStorage(path: string, keyring: Keyring, log: Log, onFatal: OnFatal) {
  const driver = openEmbedded(path, (error) =>
    onFatal(new SettingError("ANYHOOK_DATA_DIR", `holds a database that has failed: ${error.message}.`)),
  );
  try {
    await prepareDatabase(driver, keyring, log);
  } catch (error) {
    await driver.close();
    throw error;
  }
  const stopMaintenance = repeat("maintenance", EMBEDDED_MAINTENANCE_INTERVAL_MS, log, () => maintainEmbedded(driver));
  return { query: driver.query, close: () => stopMaintenance().then(driver.close) } satisfies LocalDriver;
}

/** Resolves even while Postgres is away. Queries then fail until it is back, migrated and known to fit the key. */
export async function openPostgresStorage(url: string, keyring: Keyring, log: Log, onFatal: OnFatal) {
  let state: "away" | "migrating" | "ready" = "away";
  const closing = new AbortController();
  const { signal } = closing;

  async function tryToPrepare(onWait?: () => void): Promise<DatabaseError | null> {
    const noteWait = () => {
      state = "migrating";
      onWait?.();
    };
    try {
      await withSetUpConnection(url, (db) => prepareDatabase(db, keyring, log, noteWait), signal);
      if (state === "migrating") log.info({}, "the database is migrated");
      state = "ready";
      return null;
    } catch (error) {
      state = "away";
      if (!(error instanceof DatabaseError)) throw error;
      if (isOutage(error)) return error;
      throw new SettingError("DATABASE_URL", `names a database that the relay cannot use: ${error.message}.`);
    }
  }

  async function keepTrying(outage: DatabaseError): Promise<void> {
    signal.throwIfAborted();
    log.warn({ fault: faultOf(outage) }, "the database at DATABASE_URL is away; trying until it answers");
    do {
      await sleep(RECONNECT_INTERVAL_MS, undefined, { signal });
    } while (await tryToPrepare());
    log.info({}, "the database is back");
  }

  await new Promise<void>((serveNow) => {
    tryToPrepare(() => setTimeout(serveNow, MIGRATION_PATIENCE_MS))
      .then((outage) => {
        serveNow();
        return outage && keepTrying(outage);
      })
      .catch((error) => signal.aborted || onFatal(error));
  });

  const pool = connectPostgres({
    url,
    maxConnections: POOL_CONNECTIONS,
    connectTimeoutMs: CONNECT_TIMEOUT_MS,
    statementTimeoutMs: STATEMENT_TIMEOUT_MS,
  });
  return {
    query(...args) {
      if (state === "ready") return pool.query(...args);
      return Promise.reject(
        state === "migrating" ? new MigratingError() : new DatabaseError("the database is not connected"),
      );
    },
    close() {
      closing.abort();
      return pool.close();
    },
  } satisfies LocalDriver;
}
