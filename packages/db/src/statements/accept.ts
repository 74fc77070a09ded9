import type { Database } from "../database.ts";
import { byteaText, packBatch, rowsOf, scalarOf } from "./call.ts";

export interface RouteRow {
  tenantId: string;
  appId: string;
  version: number;
  source: string | null;
  dedupe: boolean;
  sealedConfig: Uint8Array;
  destinationIds: string[];
}

export async function findRoute(db: Database, tenantSlug: string, appSlug: string): Promise<RouteRow | null> {
  const [route] = await rowsOf<RouteRow>(
    db,
    `select t.id as tenant_id, a.id as app_id, a.version, a.source, a.dedupe, a.sealed_config,
            array(select id::text from destinations where app_id = a.id and deleted_at is null order by position)
              as destination_ids
     from tenants t
     join app_slugs s on s.tenant_id = t.id and s.slug = $2
     join apps a on a.id = s.app_id
     where t.slug = $1 and coalesce(t.expires_at > coalesce($3, now()), true)`,
    [tenantSlug, appSlug, db.now()],
  );
  return route ?? null;
}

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
  bodyBytes: number;
  destinationIds: readonly string[];
  sealed: Uint8Array;
}

const packEvents = (events: IncomingEvent[]) =>
  packBatch(events, (event) => ({
    id: event.id,
    tenant_id: event.tenantId,
    app_id: event.appId,
    app_version: event.appVersion,
    received_at: event.receivedAt,
    source: event.source,
    event_type: event.eventType,
    signature_valid: event.signatureValid,
    duplicate_hash: event.duplicateHash && byteaText(event.duplicateHash),
    body_bytes: event.bodyBytes,
    destination_ids: event.destinationIds,
  }));

/**
 * For each event, the id that it is durably stored under: its own, or the first event's if it is a
 * duplicate. Null means that it was not stored, because its route is out of date.
 */
export async function acceptEvents(db: Database, events: IncomingEvent[]): Promise<(string | null)[]> {
  const { rows } = await db.query("select * from accept($1, $2, $3)", [...packEvents(events), db.now()]);
  const storedIds = new Map(rows as [string, string | null][]);
  return events.map((event) => storedIds.get(event.id) ?? null);
}

export function releaseRejected(db: Database, event: IncomingEvent) {
  return scalarOf<"released" | "duplicate" | "gone" | "stale">(db, "select release_rejected($1, $2, $3)", [
    ...packEvents([event]),
    db.now(),
  ]);
}

export async function trimRejected(
  db: Database,
  route: Pick<RouteRow, "tenantId" | "appId">,
  maxEvents: number,
  maxBytes: number,
): Promise<void> {
  await db.query("select trim_rejected($1, $2, $3, $4)", [route.tenantId, route.appId, maxEvents, maxBytes]);
}

export async function saveOffer(db: Database, appId: string, sealed: Uint8Array): Promise<void> {
  await db.query("update apps set sealed_offer = $2 where id = $1", [appId, sealed]);
}
