import { Buffer } from "node:buffer";
import type { Database } from "../database.ts";
import type { PlanName } from "../statuses.ts";
import type { SealedBlock } from "./bodies.ts";
import { byteaText, packBatch, rowsOf, scalarOf } from "./call.ts";
import type { Quotas } from "./usage.ts";

export interface IncomingEvent {
  id: string;
  tenantId: string;
  appId: string;
  appVersion: number;
  receivedAt: Date;
  source: string;
  eventType: string | null;
  /** False stores it as `rejected`. */
  signatureValid: boolean | null;
  duplicateHash: Uint8Array | null;
  /** Set where its app reconciles. */
  receipt?: string;
  bodyBytes: number;
  /** Whether it counts toward its account's limits. */
  metered: boolean;
  /** It comes from the spool, so no limit may refuse it. */
  acknowledged?: boolean;
  /** The same for all the items that one request was split into. A limit refuses all of them, or none. */
  batchId?: string;
  destinationIds: readonly string[];
  /** One for each destination, where any has an order key. */
  orderHashes?: (Uint8Array | null)[];
  filteredIds?: string[];
  /** Of the values of its app's search keys. */
  keyHashes?: string[];
  /** For each destination, the id of a delivery that the caller would like to have leased at once. With one, `onlyDeliveryId` saves a row. */
  leaseIds?: (string | null)[];
  /** Empty where its request is in a block, which all the events in it share. */
  sealed: Uint8Array;
  block?: SealedBlock;
}

export const packEvents = (events: IncomingEvent[]) =>
  packBatch(events, (event, sealed_offset) => ({
    id: event.id,
    tenant_id: event.tenantId,
    app_id: event.appId,
    app_version: event.appVersion,
    received_at: event.receivedAt.toISOString(),
    source: event.source,
    event_type: event.eventType,
    signature_valid: event.signatureValid,
    duplicate_hash: event.duplicateHash ? byteaText(event.duplicateHash) : undefined,
    receipt: event.receipt,
    body_bytes: event.bodyBytes,
    metered: event.metered,
    acknowledged: event.acknowledged,
    batch_id: event.batchId,
    destination_ids: event.destinationIds,
    order_hashes: event.orderHashes?.map((hash) => hash && byteaText(hash)),
    filtered_ids: event.filteredIds,
    lease_ids: event.leaseIds,
    sealed_offset: event.block ? undefined : sealed_offset,
    sealed_length: event.block ? undefined : event.sealed.length,
  }));

/** The blocks' envelopes follow those of the events that are in none. */
function packBlocks(events: IncomingEvent[], lone: Uint8Array): [json: string | null, envelopes: Uint8Array] {
  const blocks = [...new Set(events.flatMap(({ block }) => block ?? []))];
  if (blocks.length === 0) return [null, lone];
  const fieldsOf = ({ id, eventIds, plainBytes, keyId, sealed }: SealedBlock, sealed_offset: number) => ({
    id,
    event_ids: eventIds,
    plain_bytes: plainBytes,
    key_id: keyId,
    sealed_offset,
    sealed_length: sealed.length,
  });
  const [json, envelopes] = packBatch(blocks, fieldsOf, lone.length);
  return [json, lone.length > 0 ? Buffer.concat([lone, envelopes]) : envelopes];
}

export function searchKeysOf(events: IncomingEvent[]): string | null {
  const keyed = events.filter(({ keyHashes }) => keyHashes?.length);
  return keyed.length > 0
    ? JSON.stringify(Object.fromEntries(keyed.map(({ id, keyHashes }) => [id, keyHashes])))
    : null;
}

/** The id that an event is durably stored under (the first event's, for a duplicate), or why it is not. */
export type Acceptance = (
  | { storedId: string; refusal: null }
  | { storedId: null; refusal: "stale_route" | "event_limit" | "storage_limit" }
) & {
  /** The destinations whose deliveries were leased, and the plan that they go by. */
  leased?: string[] | null;
  plan?: PlanName | null;
};

/** As only_delivery_id.sql. */
export const onlyDeliveryId = (eventId: string) => `${eventId.slice(0, 14)}8${eventId.slice(15)}`;
export const isOnlyDeliveryId = (deliveryId: string) => deliveryId[14] === "8";

/** One answer for each event, in order. Only with `leases` are any granted. */
export async function acceptEvents(
  db: Database,
  events: IncomingEvent[],
  quotas: Quotas,
  leases?: { graceMs: number; token: number },
  upgradeWindowMs: number | null = 0,
) {
  const [fields, lone] = packEvents(events);
  const [blocks, envelopes] = packBlocks(events, lone);
  const params = [
    fields,
    envelopes,
    JSON.stringify(quotas),
    db.now(),
    leases?.graceMs ?? 0,
    leases?.token ?? null,
    searchKeysOf(events),
    blocks,
    upgradeWindowMs,
  ];
  // One JSON value is read several times faster than a row for each event.
  const answers = await scalarOf<(Acceptance & { eventId: string })[] | null>(
    db,
    `select json_agg(answer) from accept($1, $2, $3, $4, $5, $6, $7, $8, $9) answer ("eventId", "storedId")`,
    params,
  );
  const byId = new Map<string, Acceptance>(answers?.map((answer) => [answer.eventId, answer]));
  return events.map((event) => byId.get(event.id) as Acceptance);
}

/** Puts these events, each sealed alone, in the place of the rejected one that has the first's id. Null where that is gone. */
export async function releaseRejected(db: Database, events: IncomingEvent[], quotas: Quotas) {
  const params = [...packEvents(events), JSON.stringify(quotas), db.now(), searchKeysOf(events)];
  const sql = "select * from release_rejected($1, $2, $3, $4, $5)";
  return (await rowsOf<Acceptance & { eventId: string }>(db, sql, params))[0] ?? null;
}

/** Trims these apps' rejected events. Returns whether a run of them has started an incident for any. */
export function afterRejections(
  db: Database,
  apps: { tenantId: string; appId: string }[],
  bounds: { keptEvents: number; keptBytes: number; alertingRun: number },
): Promise<boolean> {
  const ids = JSON.stringify(apps.map(({ tenantId, appId }) => ({ tenant_id: tenantId, app_id: appId })));
  // In order of id, so that two processes cannot deadlock on the apps' incidents.
  return scalarOf(
    db,
    `select bool_or(after_rejection(tenant_id, app_id, $2, $3, $4, $5))
     from (select * from json_to_recordset($1) as given (tenant_id uuid, app_id uuid) order by app_id) apps`,
    [ids, bounds.keptEvents, bounds.keptBytes, bounds.alertingRun, db.now()],
  );
}

export async function saveOffer(db: Database, appId: string, sealed: Uint8Array): Promise<void> {
  await db.query("update apps set sealed_offer = $2 where id = $1", [appId, sealed]);
}
