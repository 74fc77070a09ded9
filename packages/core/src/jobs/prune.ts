import { failHeld, pruneApp, pruneAudit, prunePeople, pruneReceipts, pruneTenants } from "@anyhook/db";
import { AUDIT_KEPT_MS } from "../audit/entry.ts";
import { idBoundary } from "../ids.ts";
import { RECEIPTS_KEPT_MS } from "../ingest/receipt.ts";
import { plansUnder } from "../plans.ts";
import { type JobDefinition, STEP_ROWS, wakeJobs } from "./job.ts";

/** Removes whatever has outlived its time: held deliveries, accounts, people, events, audit entries and receipts. */
export const pruneJob: JobDefinition = {
  async step(relay) {
    const plans = plansUnder(relay.settings);
    const held = await failHeld(relay.db, plans, STEP_ROWS);
    const expired = await pruneTenants(relay.db, STEP_ROWS);
    if (expired) await wakeJobs(relay, { type: "delete_app" });
    const forgotten = await prunePeople(relay.db, STEP_ROWS);
    const old = await pruneApp(relay.db, plans, STEP_ROWS);
    const audited = await pruneAudit(relay.db, AUDIT_KEPT_MS, STEP_ROWS);
    const receipted = await pruneReceipts(relay.db, idBoundary(relay.nowMs() - RECEIPTS_KEPT_MS), STEP_ROWS);
    return { more: receipted || held || expired || forgotten || old || audited };
  },
};
