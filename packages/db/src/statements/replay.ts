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
  /** Unless given, every destination. */
  destinationId?: string;
  /** Skips each destination that has accepted the event. `missing` also skips each that it is on its way to. */
  only?: "undelivered" | "missing";
  /** Needed where a destination has a filter or an order key. */
  routing?: Routing;
}

const jsonOrNull = (value: object | undefined) => (value ? JSON.stringify(value) : null);

export function replayEvents(db: Database, request: ReplayRequest, quotas: Quotas) {
  const { appId, eventIds, destinationId = null, only, routing } = request;
  return rowsOf<{ eventId: string; destinationId: string }>(
    db,
    "select event_id, destination_id from replay_events($1, $2, $3, $4, null, null, null, $5, $6, $7, $8)",
    [
      appId,
      eventIds,
      destinationId,
      only === "missing",
      jsonOrNull(routing),
      JSON.stringify(quotas),
      db.now(),
      only === "undelivered",
    ],
  );
}

/** A range replay's next events. */
export interface PickedEvents {
  /** Where the search for them began, and where it ended. Null is the end of the range. */
  afterId: string;
  scannedTo: string | null;
  ids: string[];
  routing?: Routing;
  /** How many events the replay's total included that turned out not to be selected. */
  overcounted: number;
}

export interface ReplayStep {
  destinationIds: string[];
  /** How many more events it can take now, from after `scannedTo`. */
  room: number;
  scannedTo: string | null;
}

/** Null where the replay is over. */
export async function advanceReplay(
  db: Database,
  id: string,
  step: { windowDeliveries: number; quotas: Quotas; picked?: PickedEvents },
): Promise<ReplayStep | null> {
  const [result] = await rowsOf<ReplayStep>(
    db,
    "select destination_ids::text[], room, scanned_to from advance_replay($1, $2, $3, $4, $5)",
    [id, step.windowDeliveries, jsonOrNull(step.picked), JSON.stringify(step.quotas), db.now()],
  );
  return result ?? null;
}

/** Returns how many of today's replays it had reserved and will now not make. */
export function cancelReplay(db: Database, tenantId: string, id: string): Promise<number> {
  return scalarOf(db, "select cancel_replay($1, $2, $3)", [tenantId, id, db.now()]);
}
