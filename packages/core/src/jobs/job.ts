import { dueJobs, type JobType, type LeasedJob, type StepRecord } from "@anyhook/db";
import { jobWork, type Relay } from "../relay.ts";
import { jsonFormat } from "../sealing/records.ts";
import type { Selection } from "../selection/scan.ts";

/** The next sweep finds the rest. A job that takes a step goes to the back of the line. */
export const JOBS_PER_SWEEP = 100;
/** A step removes no more rows, so that it holds its locks briefly. */
export const STEP_ROWS = 500;

/** The sealed input of a job that works on a selection of one app's events. */
export interface JobInput {
  selection: Selection & { appId: string };
  /** A replay's total counts the events up to this id without having opened them. */
  unopenedBeforeId?: string;
}
export const jobInputRecord = jsonFormat<JobInput>("job");

export const inputOf = (
  { keyring }: Relay,
  { tenantId, id, sealedInput }: Pick<LeasedJob, "tenantId" | "id" | "sealedInput">,
) => sealedInput && jobInputRecord.open(keyring, tenantId as string, id, sealedInput);

/** What one step did. With neither `more` nor `endStatus`, the job waits for a wake-up or a sweep. */
export interface Step extends StepRecord {
  /** Another step should follow at once. */
  more?: boolean;
}

/** What one type of job does. */
export interface JobDefinition {
  /** A bounded part of the work. It must be safe to repeat, since a crash can lose the record of it. */
  step(relay: Relay, job: LeasedJob): Promise<Step>;
  /** Absent where the work cannot be called off. */
  cancel?(relay: Relay, tenantId: string, id: string): Promise<void>;
}

export async function wakeJobs(relay: Relay, { type, tenantId }: { type: JobType; tenantId?: string }): Promise<void> {
  await relay.wake((await dueJobs(relay.db, JOBS_PER_SWEEP, { types: [type], tenantId })).map(jobWork));
}
