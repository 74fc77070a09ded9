import { faultOf, JOB_LEASE_MS, type JobWork, stepJob } from "@anyhook/core";
import type { Invocation } from "./invocation.ts";

/** Steps cost subrequests. One job takes this many in a row, and another invocation carries on. */
const WORKERS_JOB_STEPS = 10;

async function runSteps({ relay, outbox }: Invocation, work: JobWork, cameBack: boolean): Promise<void> {
  for (let steps = 0; steps < WORKERS_JOB_STEPS; steps++) {
    const outcome = await stepJob(relay, work.id);
    // Its lease may be that of the consumer that died with this message.
    if (outcome === "busy" && cameBack) await outbox.send([{ work, delayMs: JOB_LEASE_MS }]);
    if (outcome !== "more") return;
  }
  await relay.wake([work]);
}

/** A bounded part of each job. One that fails holds up no other. Returns whether none failed. */
export async function runJobs(invocation: Invocation, jobs: JobWork[], cameBack = false): Promise<boolean> {
  let allRan = true;
  for (const work of jobs) {
    await runSteps(invocation, work, cameBack).catch((error) => {
      invocation.relay.log.error({ job: work.id, fault: faultOf(error) }, "a background step failed");
      allRan = false;
    });
  }
  return allRan;
}
