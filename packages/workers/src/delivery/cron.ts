import { faultOf, findDue, finishAll, SECOND_MS, sweepJobs, wakeDestinations } from "@anyhook/core";
import { claimFor, startAttempts } from "./deliver.ts";
import { drain } from "./drain.ts";
import type { Invocation } from "./invocation.ts";
import { runJobsInTurn } from "./jobs.ts";

/** The cron makes attempts for when the queues fail, so it leaves connections for two hung sends. */
const CRON_ATTEMPTS = 3;
const CRON_DESTINATIONS = 50;
/** Within the 10,000 subrequests and, with one more attempt of 5 minutes, the 15 minutes that a cron gets. */
const CRON_ROUNDS = 300;
const CRON_WORK_MS = 9 * 60 * SECOND_MS;

/** Wakes the consumers for whatever is due, and then works on it too, so that it is done even if no message arrives. */
export async function runCron(invocation: Invocation): Promise<void> {
  const { relay } = invocation;
  const stopAtMs = relay.nowMs() + CRON_WORK_MS;
  const dueIds = async (limit?: number) => (await findDue(relay, limit)).map(({ id }) => id);
  // Neither may keep the cron from its deliveries.
  for (const task of [() => drain(relay, ""), async () => relay.spool?.snapshot.sync(relay)]) {
    await task().catch((error) => relay.log.error({ fault: faultOf(error) }, "the spool could not be kept up"));
  }
  await wakeDestinations(relay, await dueIds());
  const jobs = await sweepJobs(relay);
  await relay.wake(jobs.filter(({ slow }) => slow));
  await runJobsInTurn(
    relay,
    jobs.filter(({ slow }) => !slow),
  );

  for (let rounds = 0; rounds < CRON_ROUNDS && relay.nowMs() < stopAtMs; rounds++) {
    const leases = await claimFor(relay, await dueIds(CRON_DESTINATIONS), CRON_ATTEMPTS, false);
    if (leases.length === 0) return;
    await finishAll(startAttempts(invocation, leases));
  }
}
