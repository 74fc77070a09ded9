import type { Database } from "../database.ts";
import type { connections } from "../schema/connections.ts";
import { type Acceptance, type IncomingEvent, packEvents, searchKeysOf } from "./accept.ts";
import { rowsOf, scalarOf } from "./call.ts";
import type { Quotas } from "./usage.ts";

export type ConnectionRow = typeof connections.$inferSelect;
type ConnectionKey = Pick<ConnectionRow, "appId" | "jobId">;

/** Null where no key is kept. */
export async function findConnection(db: Database, appId: string): Promise<ConnectionRow | null> {
  return (await rowsOf<ConnectionRow>(db, "select * from connections where app_id = $1", [appId]))[0] ?? null;
}

export async function saveConnection(
  db: Database,
  connection: ConnectionKey & Pick<ConnectionRow, "sealedKey" | "connectedAt" | "subscribed">,
  { carriesOn, waitMs }: { carriesOn: boolean; waitMs: number },
): Promise<void> {
  const { appId, jobId, sealedKey, connectedAt, subscribed } = connection;
  const params = [appId, jobId, sealedKey, connectedAt, JSON.stringify(subscribed), carriesOn, waitMs, db.now()];
  await db.query("select save_connection($1, $2, $3, $4, $5, $6, $7, $8)", params);
}

export async function forgetConnection(db: Database, appId: string): Promise<void> {
  await db.query("select forget_connection($1, $2)", [appId, db.now()]);
}

/** What is left out stays as it was, and neither position moves back. */
export interface ConnectionNews
  extends Partial<
    Pick<ConnectionRow, "checkedUpTo" | "settledUpTo" | "gapFrom" | "gapTo" | "wasQuiet" | "subscribed" | "error">
  > {
  /** The error is one that needs the owner. It is alerted once, until an `error` of null ends it. */
  isBroken?: boolean;
  /** A whole round recovered nothing, so the next recovery is a new incident. */
  nothingWasMissing?: boolean;
}

/** Returns whether there is an incident to alert. */
export function noteConnection(db: Database, { appId, jobId }: ConnectionKey, news: ConnectionNews): Promise<boolean> {
  return scalarOf(db, "select note_connection($1, $2, $3, $4)", [appId, jobId, JSON.stringify(news), db.now()]);
}

/** Those of these receipts that are stored. */
export async function findReceipts(db: Database, hashes: string[]): Promise<Set<string>> {
  const { rows } = await db.query("select hash from receipts where hash = any($1::uuid[])", [hashes]);
  return new Set(rows.map(([hash]) => (hash as string).replaceAll("-", "")));
}

export async function acceptRecovered(
  db: Database,
  { appId, jobId }: ConnectionKey,
  found: { events: IncomingEvent[]; unreadable: string[]; countingJobId: string | null },
  quotas: Quotas,
) {
  const { events, unreadable, countingJobId } = found;
  const batch = [...packEvents(events), JSON.stringify(quotas), db.now(), searchKeysOf(events)];
  const [outcome] = await rowsOf<{ recovered: number; unrecoverable: number; refusal: Acceptance["refusal"] }>(
    db,
    "select * from accept_recovered($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    [appId, jobId, countingJobId, unreadable, ...batch],
  );
  return outcome as NonNullable<typeof outcome>;
}

/** One bounded step of dropping old receipts. Returns whether there may be more. */
export function pruneReceipts(db: Database, beforeId: string, batchRows: number): Promise<boolean> {
  return scalarOf(
    db,
    `with dropped as (
       delete from receipts where event_id = any(array(
         select event_id from receipts where event_id < $1 order by event_id limit $2 for update skip locked))
       returning 1)
     select count(*) >= $2 from dropped`,
    [beforeId, batchRows],
  );
}
