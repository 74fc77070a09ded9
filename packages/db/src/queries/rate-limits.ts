import { eq, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { rateLimits } from "../schema/operations.ts";
import { now, orm } from "./orm.ts";

/** Counts one use in the key's window, which opens with its first use. Holds across processes. */
export async function countUse(db: Database, keyHash: Uint8Array, windowMs: number) {
  const lapsed = sql`rate_limits.resets_at <= ${now(db)}`;
  const [window] = await orm(db)
    .insert(rateLimits)
    .values({ keyHash, used: 1, resetsAt: sql`${now(db)} + ${windowMs}::integer * interval '1 ms'` })
    .onConflictDoUpdate({
      target: rateLimits.keyHash,
      set: {
        used: sql`case when ${lapsed} then 1 else rate_limits.used + 1 end`,
        resetsAt: sql`case when ${lapsed} then excluded.resets_at else rate_limits.resets_at end`,
      },
    })
    .returning({ used: rateLimits.used, resetsAt: rateLimits.resetsAt });
  return window as NonNullable<typeof window>;
}

/** Has the key count as used this often, for at least `forMs` from now. */
export async function useUpWindow(db: Database, keyHash: Uint8Array, used: number, forMs: number): Promise<void> {
  const resetsAt = sql`${now(db)} + ${forMs}::integer * interval '1 ms'`;
  // The end of an ordinary window must not lengthen the pause.
  const paused = sql`case when rate_limits.used >= ${used} then rate_limits.resets_at end`;
  await orm(db)
    .insert(rateLimits)
    .values({ keyHash, used, resetsAt })
    .onConflictDoUpdate({
      target: rateLimits.keyHash,
      set: { used, resetsAt: sql`greatest(excluded.resets_at, ${paused})` },
    });
}

/** Ends the key's window early, so that its next use is the first again. */
export async function endWindow(db: Database, keyHash: Uint8Array): Promise<void> {
  await orm(db).delete(rateLimits).where(eq(rateLimits.keyHash, keyHash));
}
