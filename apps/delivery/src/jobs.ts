import { type Job, type Relay, stepJob, WORKERS_JOB_STEPS } from "@anyhook/core";

/** A bounded number of steps of each job. Another invocation does the rest. */
export async function runJobs(relay: Relay, jobs: Job[]): Promise<void> {
  for (const job of jobs) {
    let steps = 1;
    let more = await stepJob(relay, job);
    for (; more && steps < WORKERS_JOB_STEPS; steps++) more = await stepJob(relay, job);
    if (more) await relay.wake([job]);
  }
}
