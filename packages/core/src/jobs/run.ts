// Leasing a job, taking its step and recording it: the same for every type, on both hosts.
import { claimJob, dueJobs, JOB_TYPES, type JobType, type LeasedJob, recordSweep, releaseJob } from "@anyhook/db";
import { stepAlerts } from "../alerts/send.ts";
import {
  ALERTS_JOB,
  type JobWork,
  jobWork,
  PACK_JOB,
  PRUNE_JOB,
  type Relay,
  slowJobWork,
  WATCH_JOB,
} from "../relay.ts";
import { SECOND_MS } from "../units.ts";
import { backfillJob } from "./backfill.ts";
import { deleteAppJob, deleteDestinationJob } from "./deletions.ts";
import { eraseJob } from "./erase.ts";
import { indexSearchKeysJob } from "./index-search-keys.ts";
import { JOBS_PER_SWEEP, type JobDefinition, type Step } from "./job.ts";
import { mailJob } from "./mail.ts";
import { packJob } from "./pack.ts";
import { pruneJob } from "./prune.ts";
import { reconcileJob } from "./reconcile.ts";
import { replayJob } from "./replay.ts";
import { RESEAL_JOB_ID, type ResealState, resealJob, resealStep } from "./reseal.ts";
import { watchJob } from "./watch.ts";

/** How long a crash holds a job up. A step that takes longer may be repeated by another process, which is harmless. */
export const JOB_LEASE_MS = 15 * SECOND_MS;
/** The wait after a failed step doubles from one second up to this. */
const LONGEST_FAILURE_WAIT_MS = 300 * SECOND_MS;

export const JOBS: Record<JobType, JobDefinition> = {
  replay: replayJob,
  erase: eraseJob,
  index_search_keys: indexSearchKeysJob,
  delete_app: deleteAppJob,
  delete_destination: deleteDestinationJob,
  reseal: resealJob,
  prune: pruneJob,
  watch: watchJob,
  backfill: backfillJob,
  mail: mailJob,
  pack: packJob,
  reconcile: reconcileJob,
  alerts: { step: async (relay) => ({ more: await stepAlerts(relay) }) },
};

/** Each is looked for apart, so that what piles up behind another server never fills a sweep. */
const SLOW_JOB_TYPES: JobType[] = ["mail", "reconcile"];
const QUICK_JOB_TYPES = JOB_TYPES.filter((type) => !SLOW_JOB_TYPES.includes(type) && type !== "pack");

const STANDING_JOBS = new Map<string, JobType>([
  [ALERTS_JOB.id, "alerts"],
  [PACK_JOB.id, "pack"],
  [PRUNE_JOB.id, "prune"],
  [WATCH_JOB.id, "watch"],
]);

/** Takes a step and ends the lease. A failure is noted on the job, and thrown for the caller to log. */
async function takeStep<Taken extends Step>(relay: Relay, job: LeasedJob, step: () => Promise<Taken>) {
  let taken: Taken;
  try {
    taken = await step();
  } catch (fault) {
    const waitMs = Math.min(2 ** job.failures * SECOND_MS, LONGEST_FAILURE_WAIT_MS);
    const error = "Its last step failed, and will be tried again. The relay's log has the cause.";
    // If the database is away, the lease simply runs out.
    await releaseJob(relay.db, job, { waitMs, error }).catch(() => {});
    throw fault;
  }
  const { endStatus, waitMs, state, result, error } = taken;
  return { taken, woken: await releaseJob(relay.db, job, { endStatus, waitMs, state, result, error }) };
}

/** One step of a job. It says `more` if another should follow at once, and `busy` if another process has the job. */
export async function stepJob(relay: Relay, id: string): Promise<"more" | "busy" | "idle"> {
  const job = await claimJob(relay.db, { id, type: STANDING_JOBS.get(id), leaseMs: JOB_LEASE_MS });
  if (job === null || job === "busy") return job ?? "idle";
  const { taken, woken } = await takeStep(relay, job, () => JOBS[job.type].step(relay, job));
  return taken.more || woken ? "more" : "idle";
}

/** Puts the reseal job where the operator's cursor says, and takes one step of it. */
export async function stepResealFrom(relay: Relay, state: ResealState) {
  const claim = { id: RESEAL_JOB_ID, type: "reseal", state, leaseMs: JOB_LEASE_MS } as const;
  const job = (await claimJob(relay.db, claim)) as LeasedJob;
  return (await takeStep(relay, job, () => resealStep(relay, job, "operator"))).taken.found;
}

/** The sweep: every job that is due, so that no lost wake-up matters for long. */
export async function sweepJobs({ db }: Relay): Promise<JobWork[]> {
  const due = await dueJobs(db, JOBS_PER_SWEEP, { types: QUICK_JOB_TYPES });
  const slow: string[] = [];
  for (const type of SLOW_JOB_TYPES) slow.push(...(await dueJobs(db, JOBS_PER_SWEEP, { types: [type] })));
  await recordSweep(db);
  const quick = new Set([WATCH_JOB.id, ALERTS_JOB.id, ...due, PRUNE_JOB.id]);
  return [...[...quick].map(jobWork), ...slow.map(slowJobWork), PACK_JOB];
}
