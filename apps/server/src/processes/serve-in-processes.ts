import cluster from "node:cluster";
import { type Environment, NODE_MAX_BODY_BYTES, readSettings, SettingError } from "@anyhook/core";
import type { Role } from "@anyhook/scheduler/roles";
import { listen } from "../listen.ts";
import { exitSaying, runUntilSignalled } from "../run.ts";
import { serve } from "../serve.ts";
import { createLog } from "../start.ts";
import { isMember } from "./member.ts";
import { Primary } from "./primary.ts";

/** `anyhook serve --processes`. Each member runs the same command, and so comes here too. */
export async function serveInProcesses(env: Environment, roles: readonly Role[], count: number): Promise<void> {
  if (isMember) {
    await serve(env, roles);
    return void cluster.worker?.disconnect();
  }
  return runUntilSignalled(async () => {
    if (!cluster.isPrimary)
      throw new SettingError("--processes", "cannot be used in a process manager's cluster mode.");
    const settings = readSettings(env, NODE_MAX_BODY_BYTES);
    if (!settings.databaseUrl)
      throw new SettingError(
        "--processes",
        "needs Postgres: the embedded database serves one process. Set DATABASE_URL.",
      );
    const log = createLog(settings.logLevel);
    // PORT=0 becomes a number here, so that it stays the same even if all members are replaced at once.
    const trial = await listen(settings, log);
    await trial.close();

    const primary = new Primary(count, trial.port, log, exitSaying);
    log.info({ processes: count }, "starting processes");
    primary.start();
    return () => primary.stop();
  });
}
