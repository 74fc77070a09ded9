import { backfill } from "@anyhook/db";
import { idBoundary } from "../ids.ts";
import { type JobDefinition, STEP_ROWS } from "./job.ts";

/** Fills the columns that the release before left empty, in the events from before the migration that starts it. */
export const backfillJob: JobDefinition = {
  async step(relay, job) {
    const { afterId = idBoundary(0), beforeId } = job.state as { afterId?: string; beforeId: string };
    const lastId = await backfill(relay.db, afterId, beforeId, STEP_ROWS);
    return lastId ? { more: true, state: { afterId: lastId, beforeId } } : { endStatus: "done" };
  },
};
