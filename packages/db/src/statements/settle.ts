import type { Database } from "../database.ts";
import { packBatch, rowsOf, scalarOf } from "./call.ts";

/**
 * Why a destination's script left an attempt unsent. A postponed attempt found no room to run its script: it is not
 * recorded, and its delivery keeps its place.
 */
export type Unsent = "skipped" | "script_failed" | "postponed";

export interface AttemptResult {
  deliveryId: string;
  eventId: string;
  destinationId: string;
  fence: number;
  number: number;
  counted: boolean;
  startedAt: Date;
  durationMs: number;
  responseStatus: number | null;
  succeeded: boolean;
  /** Null ends the delivery, if the attempt succeeded or is counted. */
  retryInMs: number | null;
  slow: boolean;
  unsent?: Unsent;
  /** It failed for a reason of its own, which says nothing about the destination's other deliveries. */
  sparesBreaker?: boolean;
  sealed: Uint8Array;
}

export interface Breaker {
  failures: number;
  firstProbeMs: number;
  longestProbeMs: number;
}

export interface SettledDestination {
  destinationId: string;
  /** Something could be claimed now: more is due, or these attempts were holding it back. */
  hasWork: boolean;
  /** Nothing is in flight or will fall due. */
  isIdle: boolean;
  hasIncident: boolean;
}

/** Without `tellsIdle` it is quicker, and leaves out the destinations for which these results change nothing. */
export function settleAttempts(
  db: Database,
  results: AttemptResult[],
  breaker: Breaker,
  tellsIdle = true,
): Promise<SettledDestination[]> {
  const batch = packBatch(results, (result, sealed_offset) => ({
    delivery_id: result.deliveryId,
    event_id: result.eventId,
    destination_id: result.destinationId,
    fence: result.fence,
    number: result.number,
    counted: result.counted,
    started_at: result.startedAt.toISOString(),
    duration_ms: result.durationMs,
    response_status: result.responseStatus,
    succeeded: result.succeeded,
    retry_in_ms: result.retryInMs ?? undefined,
    slow: result.slow,
    unsent: result.unsent,
    spares_breaker: result.sparesBreaker,
    sealed_offset,
    sealed_length: result.sealed.length,
  }));
  return rowsOf(db, "select * from settle($1, $2, $3, $4, $5)", [
    ...batch,
    JSON.stringify(breaker),
    db.now(),
    tellsIdle,
  ]);
}

/** False where it had already ended. */
export function cancelDelivery(db: Database, deliveryId: string): Promise<boolean> {
  return scalarOf(db, "select cancel_delivery($1, $2)", [deliveryId, db.now()]);
}

/** Probes an open breaker, or else gives each waiting retry an early try. */
export async function retryNow(db: Database, destinationId: string): Promise<void> {
  await db.query("select retry_now($1, $2)", [destinationId, db.now()]);
}

/** See delete_events.sql. */
export async function deleteEvents(db: Database, appId: string, eventIds: string[]) {
  const [result] = await rowsOf(db, "select erased, destination_ids::text[] from delete_events($1, $2, $3)", [
    appId,
    eventIds,
    db.now(),
  ]);
  return result as { erased: number; destinationIds: string[] };
}
