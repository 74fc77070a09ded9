import type { Database } from "../database.ts";
import { JOB_TYPES, type JobStatus, type JobType } from "../statuses.ts";
import { rowsOf, scalarOf } from "./call.ts";

export interface LeasedJob {
  id: string;
  tenantId: string | null;
  type: JobType;
  fence: number;
  failures: number;
  state: unknown;
  result: Record<string, number>;
  sealedInput: Uint8Array | null;
}

export interface JobClaim {
  id: string;
  /** For one of the relay's own jobs, which is made if it is not there. */
  type?: JobType;
  /** Starts it again from here, even if it has ended or is leased. */
  state?: object;
  leaseMs: number;
}

/** Null where the job has ended or is gone. */
export async function claimJob(db: Database, claim: JobClaim): Promise<LeasedJob | "busy" | null> {
  const { id, type = null, state, leaseMs } = claim;
  const params = [id, JOB_TYPES, type, state ? JSON.stringify(state) : null, leaseMs, db.now()];
  const [job] = await rowsOf<LeasedJob & { busy: boolean }>(
    db,
    "select * from claim_job($1, $2, $3, $4, $5, $6)",
    params,
  );
  return job?.busy ? "busy" : (job ?? null);
}

/** A state or a result that is left out stays as it was. */
export interface StepRecord {
  /** Set if the job has no more steps. */
  endStatus?: Exclude<JobStatus, "running">;
  /** How long the sweep should leave it alone. */
  waitMs?: number;
  state?: object;
  result?: Record<string, number>;
  error?: string;
}

/** Returns whether the job was woken during its lease. */
export function releaseJob(db: Database, { id, fence }: LeasedJob, step: StepRecord): Promise<boolean> {
  return scalarOf(db, "select release_job($1, $2, $3, $4)", [id, fence, JSON.stringify(step), db.now()]);
}

export async function insertMailJob(db: Database, id: string, sealedInput: Uint8Array | null): Promise<void> {
  await db.query(
    `insert into jobs (id, type, created_at, due_at, sealed_input)
     values ($1, 'mail', coalesce($3, now()), coalesce($3, now()), $2)`,
    [id, sealedInput, db.now()],
  );
}

/** Returns the last event that the step reached, or null once none is left. */
export function backfill(db: Database, afterId: string, beforeId: string, batchRows: number): Promise<string | null> {
  return scalarOf(db, "select backfill($1, $2, $3)", [afterId, beforeId, batchRows]);
}

/** The jobs that a step could be taken of, longest waiting first. */
export async function dueJobs(db: Database, limit: number, only: { types: JobType[]; tenantId?: string }) {
  const { rows } = await db.query(
    `select id from jobs
     where due_at <= coalesce($4, now()) and type = any($2) and ($3::uuid is null or tenant_id = $3)
     order by due_at limit $1`,
    [limit, only.types, only.tenantId ?? null, db.now()],
  );
  return rows.map(([id]) => id as string);
}
