import { type Environment, WORKERS_MAX_BODY_BYTES } from "@anyhook/core";
import { startNeonBridge } from "@anyhook/db/drivers/neon-bridge";
import { repeat } from "@anyhook/scheduler/repeat";
import { runUntilSignalled } from "@anyhook/server/run";
import { start } from "@anyhook/server/start";
import { createFront } from "./front.ts";
import { localScripts } from "./local-scripts.ts";
import { startLocalWorkers } from "./local-workers.ts";

/** `pnpm dev:edge`. Resolves once a signal has stopped it. */
export function dev(givenEnv: Environment): Promise<void> {
  return runUntilSignalled(async (onFatal) => {
    const { env, settings, log, http, storage, welcome } = await start(givenEnv, onFatal, WORKERS_MAX_BODY_BYTES);
    const bridge = await startNeonBridge(storage);
    const scripts = localScripts(log);
    const workers = await startLocalWorkers(env, settings, bridge, scripts);
    const stopCron = repeat("sweep", settings.sweepIntervalMs, log, workers.fireCron);
    http.serve(createFront(settings, workers));
    log.info({ host: settings.host, port: http.port, runtime: "workerd", localMode: settings.localMode }, "listening");
    process.stdout.write(welcome);

    return async () => {
      await Promise.all([http.close(), stopCron()]);
      await workers.close();
      await scripts.close();
      bridge.close();
      await storage.close();
    };
  });
}
