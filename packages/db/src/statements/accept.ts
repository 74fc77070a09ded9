import type { Database } from "../database.ts";
import { byteaText, packBatch, rowsOf } from "./call.ts";
import type { Quotas } from "./usage.ts";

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
     join apps a on a.id = s.app_id and not a.practice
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
  /** Whether it counts toward its account's limits. */
  metered: boolean;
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
    metered: event.metered,
    destination_ids: event.destinationIds,
  }));

/** The id that an event is durably stored under (the first event's, for a duplicate), or why it is not. */
export type Acceptance =
  { storedId: string; refusal: null } | { storedId: null; refusal: "stale_route" | "event_limit" | "storage_limit" };

/** One answer for each event, in order. */
export async function acceptEvents(db: Database, events: IncomingEvent[], quotas: Quotas): Promise<Acceptance[]> {
  const params = [...packEvents(events), JSON.stringify(quotas), db.now()];
  const rows = await rowsOf<Acceptance & { eventId: string }>(db, "select * from accept($1, $2, $3, $4)", params);
  const byId = new Map(rows.map((row) => [row.eventId, row]));
  return events.map((event) => byId.get(event.id) as Acceptance);
}

/** Null where the event is no longer there as rejected. */
export async function releaseRejected(db: Database, event: IncomingEvent, quotas: Quotas): Promise<Acceptance | null> {
  const params = [...packEvents([event]), JSON.stringify(quotas), db.now()];
  return (await rowsOf<Acceptance>(db, "select * from release_rejected($1, $2, $3, $4)", params))[0] ?? null;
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
