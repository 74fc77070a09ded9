import { and, count, desc, eq, getTableColumns, isNull, type SQL } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apps } from "../schema/accounts.ts";
import { replays } from "../schema/events.ts";
import { orm } from "./orm.ts";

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

export async function countRunningReplays(db: Database, tenantId: string): Promise<number> {
  const [row] = await orm(db)
    .select({ running: count() })
    .from(replays)
    .where(and(eq(replays.tenantId, tenantId), eq(replays.status, "running")));
  return row?.running ?? 0;
}

export async function insertReplay(db: Database, replay: typeof replays.$inferInsert): Promise<void> {
  await orm(db).insert(replays).values(replay);
}
