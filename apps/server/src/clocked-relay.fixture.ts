import { Keyring, NODE_MAX_BODY_BYTES, readSettings } from "@anyhook/core";
import { createDatabase } from "@anyhook/db";
import { ROLES } from "@anyhook/scheduler/roles";
import { keepSpool } from "@anyhook/scheduler/spool-keeper";
import { wireRelay } from "@anyhook/scheduler/wire";
import { ADMIN_TOKEN, ENCRYPTION_KEY } from "@anyhook/testkit";
import { createListener } from "./http.ts";
import { listen } from "./listen.ts";
import { countAttempt } from "./metrics.ts";
import { openSpool } from "./open-spool.ts";
import { createSender } from "./sender.ts";

/** The Node host in this process, with no timers: time passes only when a test says so. Given a data directory, it spools. */
export async function startClockedRelay(driver, startMs, env = {}, bucket = undefined) {
  const errors = [];
  const log = { debug() {}, info() {}, warn() {}, error: (fields, message) => errors.push({ message, ...fields }) };
  const settingsOn = (port) =>
    readSettings(
      {
        ...{ PORT: port, ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY, ANYHOOK_ADMIN_TOKEN: ADMIN_TOKEN },
        ...{ ANYHOOK_DEFAULT_PLAN: "free", ...env },
      },
      NODE_MAX_BODY_BYTES,
    );
  const http = await listen(settingsOn(0), log);
  const settings = settingsOn(http.port);
  let nowMs = startMs;
  const db = createDatabase(driver, () => nowMs);
  const sender = createSender(settings);

  async function wire() {
    const spool = env.ANYHOOK_DATA_DIR && (await openSpool(env, settings));
    const keyring = new Keyring(settings.encryptionKeys);
    const wired = wireRelay({ db, spool, bucket, keyring, settings, log, nowMs: () => nowMs }, ROLES, {
      send: sender.send,
      onAttempt: countAttempt,
    });
    return { ...wired, listener: createListener(wired) };
  }
  let running = await wire();
  http.serve((...args) => running.listener(...args));

  return {
    url: settings.publicUrl,
    get core() {
      return running.relay;
    },
    errors,
    ingest: (request) => running.ingest(running.relay, request),
    now: () => nowMs,
    idle: () => running.scheduler.idle(),
    /** Moves the clock, and looks for no work. */
    setClock(ms) {
      nowMs = ms;
    },
    /** Moves the clock and sweeps. Unless told not to, it waits for all that goes before and follows. */
    async goTo(ms, patiently = true) {
      const { scheduler } = running;
      if (patiently) await scheduler.idle();
      nowMs = ms;
      await scheduler.poll();
      await scheduler.sweep();
      if (patiently) await scheduler.idle();
    },
    keepSpool: () => keepSpool(running.relay, running.relay.spool).then(() => running.scheduler.idle()),
    spoolDepth: () => running.relay.spool.depth(),
    /** Forgets everything that is not in the database or the spool. */
    async restart() {
      await running.scheduler.stop();
      running = await wire();
    },
    close: () => Promise.all([http.close(), running.scheduler.stop()]).then(sender.close),
  };
}
