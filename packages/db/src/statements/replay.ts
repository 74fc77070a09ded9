import type { Database } from "../database.ts";
import { rowsOf } from "./call.ts";
import type { Quotas } from "./usage.ts";

export interface ReplayRequest {
  appId: string;
  eventIds: string[];
  /** One destination, all of them, or those that lack a successful or waiting delivery. */
  to: { destinationId: string } | "all" | "missing";
}

export function replayEvents(db: Database, { appId, eventIds, to }: ReplayRequest, quotas: Quotas) {
  return rowsOf<{ eventId: string; destinationId: string }>(
    db,
    "select event_id, destination_id from replay_events($1, $2, $3, $4, null, null, null, $5, $6)",
    [
      appId,
      eventIds,
      typeof to === "object" ? to.destinationId : null,
      to === "missing",
      JSON.stringify(quotas),
      db.now(),
    ],
  );
}

export async function advanceReplay(
  db: Database,
  id: string,
  windowDeliveries: number,
  maxScanned: number,
  quotas: Quotas,
) {
  const [step] = await rowsOf<{ destinationIds: string[]; more: boolean }>(
    db,
    "select destination_ids::text[], more from advance_replay($1, $2, $3, $4, $5)",
    [id, windowDeliveries, maxScanned, JSON.stringify(quotas), db.now()],
  );
  return step ?? { destinationIds: [], more: false };
}

export async function unfinishedReplays(db: Database, limit: number): Promise<string[]> {
  const { rows } = await db.query(
    "select id from replays where status = 'running' or pending <> '{}' order by random() limit $1",
    [limit],
  );
  return rows.map(([id]) => id as string);
}
