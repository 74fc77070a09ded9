import { Keyring, NODE_MAX_BODY_BYTES, readSettings } from "@anyhook/core";
import { createDatabase } from "@anyhook/db";
import { ADMIN_TOKEN, ENCRYPTION_KEY } from "@anyhook/testkit";
import { DeliveryRole } from "./delivery-role.ts";
import { createListener } from "./http.ts";
import { listen } from "./listen.ts";
import { ROLES } from "./roles.ts";
import { createSender } from "./sender.ts";

/** The Node host in this process, with no timers: time passes only when a test says so. */
export async function startClockedRelay(driver, startMs) {
  const errors = [];
  const log = { debug() {}, info() {}, warn() {}, error: (fields, message) => errors.push({ message, ...fields }) };
  const http = await listen("127.0.0.1", 0, log);
  const settings = readSettings(
    {
      PORT: http.port,
      ANYHOOK_ENCRYPTION_KEY: ENCRYPTION_KEY,
      ANYHOOK_ADMIN_TOKEN: ADMIN_TOKEN,
      ANYHOOK_DEFAULT_PLAN: "free",
    },
    NODE_MAX_BODY_BYTES,
  );
  let nowMs = startMs;
  const relay = {
    db: createDatabase(driver, () => nowMs),
    keyring: new Keyring(settings.encryptionKeys),
    ...{ settings, log, nowMs: () => nowMs },
    async wake(work) {
      for (const item of work) delivery.take(item);
    },
  };
  const sender = createSender(settings);
  let delivery = new DeliveryRole(relay, sender.send);
  http.serve(createListener(relay, ROLES, sender.send));

  return {
    url: settings.publicUrl,
    errors,
    now: () => nowMs,
    idle: () => delivery.idle(),
    /** Moves the clock and sweeps. Unless told not to, it waits for all that goes before and follows. */
    async goTo(ms, patiently = true) {
      if (patiently) await delivery.idle();
      nowMs = ms;
      await delivery.poll();
      await delivery.sweep();
      if (patiently) await delivery.idle();
    },
    /** Forgets everything that is not in the database. */
    async restart() {
      await delivery.stop();
      delivery = new DeliveryRole(relay, sender.send);
    },
    close: () => Promise.all([http.close(), delivery.stop()]).then(sender.close),
  };
}
