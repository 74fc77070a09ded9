import {
  type Environment,
  holdKeys,
  KEY_HOLD_INTERVAL_MS,
  listenersOf,
  NODE_MAX_BODY_BYTES,
  readSettings,
  SettingError,
  s3Store,
} from "@anyhook/core";
import { createDatabase } from "@anyhook/db";
import { repeat } from "@anyhook/scheduler/repeat";
import type { Role } from "@anyhook/scheduler/roles";
import { ScriptPool } from "@anyhook/scheduler/script-pool";
import { startDrainingFormerSpool } from "@anyhook/scheduler/spool-keeper";
import { wireRelay } from "@anyhook/scheduler/wire";
import { createPublisher } from "./brokers/publisher.ts";
import { createListener } from "./http.ts";
import { countAttempt } from "./metrics.ts";
import { openFormerSpool, openSpool } from "./open-spool.ts";
import { takePartInSpool } from "./processes/shared-spool.ts";
import { readProxy, sendFetchThrough } from "./proxy.ts";
import { runUntilSignalled } from "./run.ts";
import { startScriptThread, THREADS_PER_LANE } from "./scripts/thread.ts";
import { createSender } from "./sender.ts";
import { smtpMailer } from "./smtp.ts";
import { start } from "./start.ts";

/** `anyhook serve`. Resolves once a signal has stopped it. */
export function serve(env: Environment, roles: readonly Role[]): Promise<void> {
  return runUntilSignalled(async (onFatal) => {
    const { mail } = readSettings(env, NODE_MAX_BODY_BYTES);
    if (mail && !mail.smtpUrl) throw new SettingError("ANYHOOK_SMTP_URL", "is required with ANYHOOK_MAIL_FROM.");
    const proxy = readProxy(env);
    if (proxy) sendFetchThrough(proxy);
    const { settings, keyring, log, http, storage, welcome } = await start(env, onFatal);
    const mailer = mail?.smtpUrl ? smtpMailer(mail.smtpUrl) : undefined;
    const bucket = settings.bucket && s3Store(settings.bucket);
    const spool = await openSpool(env, settings);
    const formerSpool = await openFormerSpool(env, settings);
    const sender = createSender(settings, undefined, proxy);
    const scripts = new ScriptPool(startScriptThread, THREADS_PER_LANE, log);
    const brokers = createPublisher(settings);
    const parts = { db: createDatabase(storage), spool, bucket, mailer, keyring, settings, log, nowMs: Date.now };
    const wired = wireRelay({ ...parts, runScript: scripts.run, publisher: brokers.publish }, roles, {
      send: sender.send,
      onAttempt: countAttempt,
    });
    const { relay, scheduler } = wired;
    scheduler?.startTimers();
    const stopSpoolKeeper = spool && takePartInSpool(relay, spool);
    const stopFormerSpool = formerSpool && startDrainingFormerSpool(relay, formerSpool);
    // The embedded database has no other process to tell.
    const stopHolding = settings.databaseUrl
      ? repeat("hold keys", KEY_HOLD_INTERVAL_MS, log, () => holdKeys(relay))
      : null;
    http.serve(createListener(wired));

    const database = settings.databaseUrl ? "postgres" : "embedded";
    log.info({ host: settings.host, port: http.port, roles, database, localMode: settings.localMode }, "listening");
    if (roles.includes("api")) process.stdout.write(welcome);

    return async () => {
      log.info({}, "stopping: finishing the requests and attempts in flight");
      listenersOf(relay).stop();
      await Promise.all([http.close(), scheduler?.stop()]);
      await Promise.all([stopSpoolKeeper?.(), stopFormerSpool?.(), stopHolding?.()]);
      await Promise.all([sender.close(), brokers.close(), scripts.close(), storage.close()]);
      log.info({}, "stopped");
    };
  });
}
