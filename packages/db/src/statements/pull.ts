import type { Database } from "../database.ts";

/** Before each claim for a client. If it has `restarted`, what it had leased and what has failed fall due. */
export async function resumePull(db: Database, destinationId: string, restarted: boolean): Promise<void> {
  await db.query("select resume_pull($1, $2, $3)", [destinationId, restarted, db.now()]);
}

/** Those of these destinations that still exist and have nothing due. It locks nothing. */
export async function idleDestinations(db: Database, destinationIds: string[]): Promise<string[]> {
  const { rows } = await db.query(
    `select id from destinations
     where id = any($1) and deleted_at is null and coalesce(next_due_at > coalesce($2, now()), true)`,
    [destinationIds, db.now()],
  );
  return rows.map(([id]) => id as string);
}
