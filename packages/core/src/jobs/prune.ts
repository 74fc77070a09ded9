import { failHeld, pruneApp, prunePeople, pruneTenants } from "@anyhook/db";
import { PLANS } from "../plans.ts";
import { type JobDefinition, STEP_ROWS, wakeJobs } from "./job.ts";

/** Removes whatever has outlived its time: held deliveries, accounts, people and events. */
export const pruneJob: JobDefinition = {
  async step(relay) {
    const held = await failHeld(relay.db, PLANS, STEP_ROWS);
    const expired = await pruneTenants(relay.db, STEP_ROWS);
    if (expired) await wakeJobs(relay, { type: "delete_app" });
    const forgotten = await prunePeople(relay.db, STEP_ROWS);
    const old = await pruneApp(relay.db, PLANS, STEP_ROWS);
    return { more: held || expired || forgotten || old };
  },
};
