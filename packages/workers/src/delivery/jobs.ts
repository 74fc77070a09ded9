import { drainSpool, faultOf, JOB_LEASE_MS, type JobWork, type Relay, stepJob } from "@anyhook/core";
import type { Invocation } from "./invocation.ts";

/** Each file costs an invocation subrequests, so another invocation takes the rest. */
const WORKERS_DRAIN_FILES = 500;
/** Steps cost subrequests too. One job takes this many in a row, and another invocation carries on. */
const WORKERS_JOB_STEPS = 10;

export async function drain(relay: Relay, after: string): Promise<void> {
  const next = relay.spool && (await drainSpool(relay, relay.spool, after, WORKERS_DRAIN_FILES));
  if (next) await relay.wake([{ kind: "spool", after: next }]);
  // The message then comes back, a bounded number of times.
  if (next === "") throw new Error("some spooled events must wait");
}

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
