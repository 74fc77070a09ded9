import { and, count, desc, eq, getTableColumns, isNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apps } from "../schema/accounts.ts";
import { replays } from "../schema/events.ts";
import { now, orm } from "./orm.ts";

const { pending: _pending, ...shownColumns } = getTableColumns(replays);

export type ReplayRow = Omit<typeof replays.$inferSelect, "pending"> & { appSlug: string };

function selectReplays(db: Database, tenantId: string, which?: SQL) {
  return orm(db)
    .select({ ...shownColumns, appSlug: apps.slug })
    .from(replays)
    .innerJoin(apps, and(eq(apps.id, replays.appId), isNull(apps.deletedAt)))
    .where(and(eq(replays.tenantId, tenantId), which));
}

export function listReplays(db: Database, tenantId: string, limit: number): Promise<ReplayRow[]> {
  return selectReplays(db, tenantId).orderBy(desc(replays.id)).limit(limit);
}

export async function findReplay(db: Database, tenantId: string, id: string): Promise<ReplayRow | null> {
  return (await selectReplays(db, tenantId, eq(replays.id, id)))[0] ?? null;
}

const runningOf = (tenantId: string) => and(eq(replays.tenantId, tenantId), eq(replays.status, "running"));

export async function countRunningReplays(db: Database, tenantId: string): Promise<number> {
  const [row] = await orm(db).select({ running: count() }).from(replays).where(runningOf(tenantId));
  return row?.running ?? 0;
}

export async function insertReplay(db: Database, replay: typeof replays.$inferInsert): Promise<void> {
  await orm(db).insert(replays).values(replay);
}

/** Returns how many of today's replays it had reserved and will now not make. */
export async function cancelReplay(db: Database, tenantId: string, id: string): Promise<number> {
  const madeToday = sql`(created_at at time zone 'UTC')::date = (${now(db)} at time zone 'UTC')::date`;
  const [cancelled] = await orm(db)
    .update(replays)
    .set({ status: "cancelled" })
    .where(and(runningOf(tenantId), eq(replays.id, id)))
    .returning({
      unused: sql<number>`case when ${madeToday} then total - delivered - failed - cardinality(pending) end`,
    });
  return Math.max(cancelled?.unused ?? 0, 0);
}
