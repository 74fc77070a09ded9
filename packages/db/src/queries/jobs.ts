import { and, desc, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { jobs } from "../schema/operations.ts";
import type { JobType } from "../statuses.ts";
import { type AppLimit, withinLimit } from "./app-limits.ts";
import { orm } from "./orm.ts";

export type JobRow = typeof jobs.$inferSelect;

export async function insertJob(db: Database, job: typeof jobs.$inferInsert): Promise<void> {
  await orm(db).insert(jobs).values(job);
}

/** A step that is under way still ends, and its counts are recorded. */
export async function cancelJob(db: Database, tenantId: string, id: string): Promise<void> {
  await orm(db)
    .update(jobs)
    .set({ status: "cancelled", dueAt: null, state: {}, sealedInput: null })
    .where(and(eq(jobs.tenantId, tenantId), eq(jobs.id, id), eq(jobs.status, "running")));
}

export function countRunningJobs(db: Database, tenantId: string, type: JobType): Promise<number> {
  return orm(db).$count(jobs, and(eq(jobs.tenantId, tenantId), eq(jobs.type, type), eq(jobs.status, "running")));
}

/** An app's erasures and replays that have yet to find all of their events. */
export function selectingJobs(db: Database, tenantId: string, appId: string) {
  return orm(db)
    .select({ id: jobs.id, tenantId: jobs.tenantId, sealedInput: jobs.sealedInput })
    .from(jobs)
    .where(
      and(
        eq(jobs.tenantId, tenantId),
        eq(jobs.appId, appId),
        eq(jobs.status, "running"),
        inArray(jobs.type, ["erase", "replay"]),
        sql`not exists (select from replays where replays.id = jobs.id and replays.cursor is null)`,
      ),
    );
}

export function listJobs(db: Database, tenantId: string, within: AppLimit, limit: number): Promise<JobRow[]> {
  return orm(db)
    .select()
    .from(jobs)
    .where(and(eq(jobs.tenantId, tenantId), withinLimit(jobs.appId, within)))
    .orderBy(desc(jobs.createdAt))
    .limit(limit);
}

export async function findJob(db: Database, tenantId: string, id: string): Promise<JobRow | null> {
  const [job] = await orm(db)
    .select()
    .from(jobs)
    .where(and(eq(jobs.tenantId, tenantId), eq(jobs.id, id)));
  return job ?? null;
}
