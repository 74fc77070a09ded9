// A trigger starts each of these, with the id of what was deleted.
import { eraseDeletedApp, failDeletedBacklog } from "@anyhook/db";
import type { Purge } from "../bodies/rewrite.ts";
import { PRUNE_JOB } from "../relay.ts";
import { type JobDefinition, STEP_ROWS } from "./job.ts";
import { purgeStep } from "./purge.ts";
import { wakeReplaysOf } from "./replay.ts";

export const deleteAppJob: JobDefinition = {
  async step(relay, job) {
    const { purge } = job.state as { purge?: Purge };
    if (purge) return purgeStep(relay, job.id, purge);
    const erased = await eraseDeletedApp(relay.db, job.id, STEP_ROWS);
    const result = { erased: (job.result.erased ?? 0) + erased };
    if (erased > 0) return { more: true, result };
    // It may have been the last app of a deleted account, which can now go too.
    await relay.wake([PRUNE_JOB]);
    return { ...(await purgeStep(relay, job.id)), result };
  },
};

export const deleteDestinationJob: JobDefinition = {
  async step(relay, job) {
    const { failed, more } = await failDeletedBacklog(relay.db, job.id, STEP_ROWS);
    const result = { failed: (job.result.failed ?? 0) + failed };
    if (more) return { more, result };
    await wakeReplaysOf(relay, job.tenantId as string);
    return { endStatus: "done", result };
  },
};
