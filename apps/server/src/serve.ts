import type { Environment, Relay } from "@anyhook/core";
import { createDatabase } from "@anyhook/db";
import { DeliveryRole } from "./delivery-role.ts";
import { createListener } from "./http.ts";
import type { Role } from "./roles.ts";
import { runUntilSignalled } from "./run.ts";
import { createSender } from "./sender.ts";
import { start } from "./start.ts";

/** `anyhook serve`. Resolves once a signal has stopped it. */
export function serve(env: Environment, roles: readonly Role[]): Promise<void> {
  return runUntilSignalled(async (onFatal) => {
    const { settings, keyring, log, http, storage, welcome } = await start(env, onFatal);
    const relay: Relay = {
      db: createDatabase(storage),
      keyring,
      settings,
      log,
      nowMs: Date.now,
      // Without the delivery role, another process finds the work in the database.
      async wake(work) {
        for (const item of work) delivery?.take(item);
      },
    };
    const sender = createSender(settings);
    const delivery = roles.includes("delivery") ? new DeliveryRole(relay, sender.send) : undefined;
    delivery?.startTimers();
    http.serve(createListener(relay, roles, sender.send));

    const database = settings.databaseUrl ? "postgres" : "embedded";
    log.info({ host: settings.host, port: http.port, roles, database, localMode: settings.localMode }, "listening");
    if (roles.includes("api")) process.stdout.write(welcome);

    return async () => {
      log.info({}, "stopping: finishing the requests and attempts in flight");
      await Promise.all([http.close(), delivery?.stop()]);
      await Promise.all([sender.close(), storage.close()]);
      log.info({}, "stopped");
    };
  });
}
