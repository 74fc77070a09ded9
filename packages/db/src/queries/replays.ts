import { and, desc, eq, getTableColumns, isNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apps } from "../schema/accounts.ts";
import { replays } from "../schema/events.ts";
import { jobs } from "../schema/operations.ts";
import { type AppLimit, withinLimit } from "./app-limits.ts";
import type { WaitingFor } from "./deliveries.ts";
import { orm } from "./orm.ts";

const { pending: _pending, ...shownColumns } = getTableColumns(replays);

export type ReplayRow = Omit<typeof replays.$inferSelect, "pending"> & {
  appSlug: string;
  waitingFor: WaitingFor | null;
};

function selectReplays(db: Database, tenantId: string, which?: SQL) {
  // Waiting in line is no obstacle: that is how a replay runs.
  const waitingFor = sql<WaitingFor | null>`(
    select wait from unnest(replays.pending) delivery_id, waiting_for(delivery_id, ${db.now()}) wait
    where replays.status = 'running' and wait ->> 'reason' <> 'in_line'
      and not (wait ->> 'reason' = 'order_key' and wait ->> 'nextAttemptAt' is null) limit 1)`;
  return orm(db)
    .select({ ...shownColumns, appSlug: apps.slug, waitingFor })
    .from(replays)
    .innerJoin(apps, and(eq(apps.id, replays.appId), isNull(apps.deletedAt)))
    .where(and(eq(replays.tenantId, tenantId), which));
}

export function listReplays(db: Database, tenantId: string, within: AppLimit, limit: number): Promise<ReplayRow[]> {
  return selectReplays(db, tenantId, withinLimit(replays.appId, within)).orderBy(desc(replays.id)).limit(limit);
}

export async function findReplay(db: Database, tenantId: string, id: string): Promise<ReplayRow | null> {
  return (await selectReplays(db, tenantId, eq(replays.id, id)))[0] ?? null;
}

/** Stores a replay, and its selection in its job. A trigger then gives the job the replay's status. */
export async function insertReplay(
  db: Database,
  replay: typeof replays.$inferInsert,
  sealedInput: Uint8Array,
): Promise<void> {
  const { id, tenantId, appId, createdAt } = replay;
  const job = orm(db).insert(jobs).values({ id, tenantId, appId, createdAt, type: "replay", sealedInput });
  await orm(db)
    .with(
      orm(db)
        .$with("job")
        .as(job.returning({ id: jobs.id })),
    )
    .insert(replays)
    .values(replay);
}
