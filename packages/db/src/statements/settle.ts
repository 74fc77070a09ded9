import type { Database } from "../database.ts";
import { packBatch } from "./call.ts";

export interface AttemptResult {
  deliveryId: string;
  eventId: string;
  destinationId: string;
  fence: number;
  number: number;
  startedAt: Date;
  durationMs: number;
  responseStatus: number | null;
  succeeded: boolean;
  /** Null ends the delivery. */
  retryInMs: number | null;
  slow: boolean;
  sealed: Uint8Array;
}

export async function settleAttempts(db: Database, results: AttemptResult[]): Promise<void> {
  const batch = packBatch(results, (result) => ({
    delivery_id: result.deliveryId,
    event_id: result.eventId,
    destination_id: result.destinationId,
    fence: result.fence,
    number: result.number,
    started_at: result.startedAt,
    duration_ms: result.durationMs,
    response_status: result.responseStatus,
    succeeded: result.succeeded,
    retry_in_ms: result.retryInMs,
    slow: result.slow,
  }));
  await db.query("select settle($1, $2, $3)", [...batch, db.now()]);
}
