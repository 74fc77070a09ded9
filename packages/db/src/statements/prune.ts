import type { Database } from "../database.ts";
import { rowsOf, scalarOf } from "./call.ts";
import type { Quotas } from "./usage.ts";

// Each of these three does one bounded step, and says whether it found anything to do.

export const pruneTenants = (db: Database, batchRows: number) =>
  scalarOf<boolean>(db, "select prune_tenants($1, $2)", [batchRows, db.now()]);

export const pruneApp = (db: Database, quotas: Quotas, batchRows: number) =>
  scalarOf<boolean>(db, "select prune_next_app($1, $2, $3)", [JSON.stringify(quotas), batchRows, db.now()]);

export const failHeld = (db: Database, quotas: Quotas, batchRows: number) =>
  scalarOf<boolean>(db, "select fail_held($1, $2, $3)", [JSON.stringify(quotas), batchRows, db.now()]);

/** Returns how many events it erased. With none left, it erases the app itself and returns 0. */
export const eraseDeletedApp = (db: Database, appId: string, batchRows: number) =>
  scalarOf<number>(db, "select erase_deleted_app($1, $2)", [appId, batchRows]);

export async function failDeletedBacklog(db: Database, destinationId: string, batchRows: number) {
  const params = [destinationId, batchRows, db.now()];
  const [step] = await rowsOf(db, "select * from fail_deleted_backlog($1, $2, $3)", params);
  return step as { failed: number; more: boolean };
}

/** Deletes people whose last account was deleted, once they are signed in nowhere. Returns whether it found any. */
export function prunePeople(db: Database, batchRows: number): Promise<boolean> {
  return scalarOf(db, "select prune_people($1, $2)", [batchRows, db.now()]);
}
