import type { Database } from "../database.ts";
import { rowsOf, scalarOf } from "./call.ts";
import type { Quotas } from "./usage.ts";

/** Under one version of an app, the destinations that take each event, with its order hash at each. */
export interface Routing {
  version: number;
  events: Record<string, Record<string, string | null>>;
}

export interface ReplayRequest {
  appId: string;
  eventIds: string[];
  /** One destination, all of them, or those that lack a successful or waiting delivery. */
  to: { destinationId: string } | "all" | "missing";
  /** Needed where a destination has a filter or an order key. */
  routing?: Routing;
}

const jsonOrNull = (value: object | undefined) => (value ? JSON.stringify(value) : null);

export function replayEvents(db: Database, { appId, eventIds, to, routing }: ReplayRequest, quotas: Quotas) {
  const destinationId = typeof to === "object" ? to.destinationId : null;
  return rowsOf<{ eventId: string; destinationId: string }>(
    db,
    "select event_id, destination_id from replay_events($1, $2, $3, $4, null, null, null, $5, $6, $7)",
    [appId, eventIds, destinationId, to === "missing", jsonOrNull(routing), JSON.stringify(quotas), db.now()],
  );
}

export interface ReplayStep {
  destinationIds: string[];
  more: boolean;
  appId: string;
  /** Its next events, where they cannot be handed out without their routing. */
  unroutedIds: string[];
}

/** Null where the replay is over. */
export async function advanceReplay(
  db: Database,
  id: string,
  step: { windowDeliveries: number; maxScanned: number; quotas: Quotas; routing?: Routing },
): Promise<ReplayStep | null> {
  const [result] = await rowsOf<ReplayStep>(
    db,
    `select destination_ids::text[], more, replayed_app_id as app_id, unrouted_ids::text[]
     from advance_replay($1, $2, $3, $4, $5, $6)`,
    [id, step.windowDeliveries, step.maxScanned, jsonOrNull(step.routing), JSON.stringify(step.quotas), db.now()],
  );
  return result ?? null;
}

/** Returns how many of today's replays it had reserved and will now not make. */
export function cancelReplay(db: Database, tenantId: string, id: string): Promise<number> {
  return scalarOf(db, "select cancel_replay($1, $2, $3)", [tenantId, id, db.now()]);
}
