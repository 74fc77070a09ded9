import { type Environment, Keyring, type Log, NODE_MAX_BODY_BYTES, readSettings, SettingError } from "@anyhook/core";
import { pino } from "pino";
import { openDataDirectory, refuseIfMoved } from "./embedded/data-directory.ts";
import { listen } from "./listen.ts";
import { type OnFatal, openEmbeddedStorage, openPostgresStorage } from "./storage.ts";
import { welcome } from "./welcome.ts";

/** One JSON object a line, on standard error. */
export function createLog(level: string): Log {
  const formatters = { level: (label: string) => ({ level: label }) };
  return pino(
    { level, formatters, base: { pid: process.pid }, timestamp: pino.stdTimeFunctions.isoTime },
    process.stderr,
  );
}

/** Checks the settings, takes the port and opens the database: all that comes before serving. */
export async function start(env: Environment, onFatal: OnFatal, defaultMaxBodyBytes = NODE_MAX_BODY_BYTES) {
  const given = readSettings(env, defaultMaxBodyBytes);
  if (given.databaseUrl && !given.encryptionKeys) {
    const problem = "is required with DATABASE_URL. Make one with: openssl rand -base64 32";
    throw new SettingError("ANYHOOK_ENCRYPTION_KEY", problem);
  }
  const log = createLog(given.logLevel);
  const directory = given.databaseUrl ? undefined : await openDataDirectory(env);
  if (directory) refuseIfMoved(env);
  const http = await listen(given, log);

  // PORT=0 is only now a number that URLs can be made from.
  const fullEnv: Environment = { ...env, ...directory?.secrets, PORT: http.port };
  const settings = readSettings(fullEnv, defaultMaxBodyBytes);
  const keyring = new Keyring(settings.encryptionKeys as Uint8Array[]);
  const storage = directory
    ? await openEmbeddedStorage(directory.databasePath, keyring, log, onFatal)
    : await openPostgresStorage(settings.databaseUrl as string, keyring, log, onFatal);

  return { env: fullEnv, settings, keyring, log, http, storage, welcome: welcome(settings, directory?.adminTokenPath) };
}
