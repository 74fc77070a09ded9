import {
  Keyring,
  LOG_LEVELS,
  type Log,
  type LogLevel,
  type Relay,
  readSettings,
  SettingError,
  Spool,
  WORKERS_MAX_BODY_BYTES,
} from "@anyhook/core";
import { createDatabase, STATEMENT_TIMEOUT_MS } from "@anyhook/db";
import { connectNeon } from "@anyhook/db/drivers/neon";
import { wakeAfterAnswer } from "./after-answer.ts";
import type { Bindings } from "./bindings.ts";
import { bucketStore } from "./bucket-store.ts";

/** One count of the spool goes no further, as each thousand files is a request. */
const WORKERS_LISTED_FILES = 10_000;

function consoleLog(lowest: LogLevel): Log {
  const writer = (level: LogLevel) => (fields: object, msg: string) => {
    if (LOG_LEVELS.indexOf(level) >= LOG_LEVELS.indexOf(lowest))
      console[level](JSON.stringify({ level, ...fields, msg }));
  };
  return { debug: writer("debug"), info: writer("info"), warn: writer("warn"), error: writer("error") };
}

/** It holds no socket and no pending promise, so all the requests of an isolate can share it. */
export function createRelay(env: Bindings): Relay {
  const settings = readSettings({ ANYHOOK_SIGNUP: "open", ...env }, WORKERS_MAX_BODY_BYTES);
  if (!settings.databaseUrl) throw new SettingError("DATABASE_URL", "is required.");
  if (!settings.encryptionKeys) throw new SettingError("ANYHOOK_ENCRYPTION_KEY", "is required.");
  // Unlike Cloudflare, workerd on a developer's machine does connect to an IP address.
  settings.needsHostNames = !env.NEON_BRIDGE;
  settings.hasOnlyFetch = true;
  const log = consoleLog(settings.logLevel);
  const bucket = bucketStore(env.SPOOL);
  return {
    db: createDatabase(connectNeon(settings.databaseUrl, STATEMENT_TIMEOUT_MS, env.NEON_BRIDGE)),
    bucket,
    spool: new Spool(bucket, {
      maxBytes: settings.spoolMaxBytes,
      maxListed: WORKERS_LISTED_FILES,
      // One object for each event, as the requests of a Worker cannot safely wait on each other's I/O.
      sharesFiles: false,
      isShared: true,
    }),
    keyring: new Keyring(settings.encryptionKeys),
    settings,
    log,
    nowMs: Date.now,
    wake: (work) => wakeAfterAnswer(env, log, work),
  };
}

/** Builds something once for each set of bindings. An isolate can outlive a change to them. */
export function perBindings<Env extends Bindings, Value>(build: (env: Env) => Value): (env: Env) => Value {
  const built = new WeakMap<Env, Value>();
  return (env) => {
    if (!built.has(env)) built.set(env, build(env));
    return built.get(env) as Value;
  };
}
