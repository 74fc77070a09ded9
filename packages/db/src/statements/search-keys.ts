import type { Database } from "../database.ts";
import { scalarOf } from "./call.ts";

/** Gives each event exactly these hashes. False where another job has taken over the app's indexing. */
export function reindexEvents(
  db: Database,
  job: { id: string; appId: string },
  hashesByEvent: Record<string, string[]>,
  isLast: boolean,
): Promise<boolean> {
  return scalarOf(db, "select reindex_events($1, $2, $3, $4)", [
    job.appId,
    job.id,
    JSON.stringify(hashesByEvent),
    isLast,
  ]);
}
