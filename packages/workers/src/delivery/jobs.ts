import { faultOf, JOB_LEASE_MS, type JobWork, type Relay, SECOND_MS, stepJob } from "@anyhook/core";
import type { Invocation } from "./invocation.ts";

/** Steps cost subrequests. One job takes this many in a row, and another invocation carries on. */
const WORKERS_JOB_STEPS = 10;

/** A step may make 40 subrequests and last a second or more, so the cron takes few before it turns to deliveries. */
const CRON_JOB_STEPS = 40;
const CRON_JOBS_MS = 20 * SECOND_MS;

const logFailure = ({ log }: Relay, { id }: JobWork, error: unknown) =>
  log.error({ job: id, fault: faultOf(error) }, "a background step failed");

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
      logFailure(invocation.relay, work, error);
      allRan = false;
    });
  }
  return allRan;
}

/** Gives the jobs a step each in turn, within the cron's bounds, and leaves the rest to the queue. */
export async function runJobsInTurn(relay: Relay, jobs: JobWork[]): Promise<void> {
  const stopAtMs = relay.nowMs() + CRON_JOBS_MS;
  const line = [...jobs];
  for (let steps = 0; line.length > 0 && steps < CRON_JOB_STEPS && relay.nowMs() < stopAtMs; steps++) {
    const work = line.shift() as JobWork;
    if ((await stepJob(relay, work.id).catch((error) => logFailure(relay, work, error))) === "more") line.push(work);
  }
  await relay.wake(line);
}
