import { and, desc, eq } from "drizzle-orm";
import type { Database } from "../database.ts";
import { jobs } from "../schema/operations.ts";
import { orm } from "./orm.ts";

export type JobRow = typeof jobs.$inferSelect;

export function listJobs(db: Database, tenantId: string, limit: number): Promise<JobRow[]> {
  return orm(db).select().from(jobs).where(eq(jobs.tenantId, tenantId)).orderBy(desc(jobs.createdAt)).limit(limit);
}

export async function findJob(db: Database, tenantId: string, id: string): Promise<JobRow | null> {
  const [job] = await orm(db)
    .select()
    .from(jobs)
    .where(and(eq(jobs.tenantId, tenantId), eq(jobs.id, id)));
  return job ?? null;
}
