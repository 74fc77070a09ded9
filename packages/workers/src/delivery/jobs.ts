import { drainSpool, type Job, type Relay, type SpoolWork, stepJob } from "@anyhook/core";

/** Each file costs an invocation subrequests, so another invocation takes the rest. */
const WORKERS_DRAIN_FILES = 500;
/** Another invocation does the rest, so that none runs out of subrequests. */
const WORKERS_JOB_STEPS = 20;

async function drain(relay: Relay, { after = "" }: SpoolWork): Promise<void> {
  const next = relay.spool && (await drainSpool(relay, relay.spool, after, WORKERS_DRAIN_FILES));
  if (next) await relay.wake([{ kind: "spool", after: next }]);
  // The message then comes back, a bounded number of times.
  if (next === "") throw new Error("some spooled events must wait");
}

async function runSteps(relay: Relay, job: Job): Promise<void> {
  let more = true;
  for (let steps = 0; more && steps < WORKERS_JOB_STEPS; steps++) more = await stepJob(relay, job);
  if (more) await relay.wake([job]);
}

/** A bounded part of each job. Another invocation does the rest. */
export async function runJobs(relay: Relay, jobs: (Job | SpoolWork)[]): Promise<void> {
  for (const job of jobs) await (job.kind === "spool" ? drain(relay, job) : runSteps(relay, job));
}
