import type { Database } from "../database.ts";
import type { DestinationKind } from "../statuses.ts";
import { rowsOf } from "./call.ts";

export interface RouteRow {
  tenantId: string;
  appId: string;
  version: number;
  source: string | null;
  dedupe: boolean;
  createdAtMs: number;
  /** These two are the account's. */
  expiresAtMs: number | null;
  suspended: boolean;
  sealedConfig: Uint8Array;
  destinations: {
    id: string;
    kind: DestinationKind;
    sealedHex: string;
    hasRules: boolean;
    timeoutS: number;
  }[];
}

const ROUTE = `a.tenant_id, a.id as app_id, a.version, a.source, a.dedupe, a.sealed_config,
  (extract(epoch from a.created_at) * 1000)::float8 as created_at_ms,
  (extract(epoch from t.expires_at) * 1000)::float8 as expires_at_ms, t.suspended_at is not null as suspended,
  (select coalesce(json_agg(json_build_object(
            'id', id, 'kind', kind, 'sealedHex', encode(sealed_config, 'hex'), 'hasRules', has_rules, 'timeoutS', timeout_s)
            order by position), '[]')
   from destinations where app_id = a.id and deleted_at is null) as destinations
  from apps a join tenants t on t.id = a.tenant_id where a.deleted_at is null`;

async function selectRoute(db: Database, condition: string, params: unknown[]): Promise<RouteRow | null> {
  return (await rowsOf<RouteRow>(db, `select ${ROUTE} and ${condition}`, params))[0] ?? null;
}

/** The routes that these inbound URLs reach, each with its `account/app`. A URL that reaches none has no row. */
export const findRoutes = (db: Database, targets: { tenantSlug: string; appSlug: string }[]) =>
  rowsOf<RouteRow & { address: string }>(
    db,
    // `offset 0` keeps the planner to a few index look-ups for each URL, however many there are.
    `select given.tenant || '/' || given.app as address, route.*
     from json_to_recordset($1) as given (tenant text, app text), lateral (
       select ${ROUTE} and a.built_in is null and coalesce(t.expires_at > coalesce($2, now()), true)
       and a.id = (select app_id from app_slugs
                   where tenant_id = (select id from tenants where slug = given.tenant) and slug = given.app)
       offset 0) route`,
    [JSON.stringify(targets.map(({ tenantSlug, appSlug }) => ({ tenant: tenantSlug, app: appSlug }))), db.now()],
  );

export async function findRoute(db: Database, tenantSlug: string, appSlug: string): Promise<RouteRow | null> {
  return (await findRoutes(db, [{ tenantSlug, appSlug }]))[0] ?? null;
}

export const findRouteById = (db: Database, appId: string) => selectRoute(db, "a.id = $1", [appId]);

export const findAlertRoute = (db: Database, tenantId: string) =>
  selectRoute(db, "a.tenant_id = $1 and a.built_in = 'alerts'", [tenantId]);

/** The routes in service in one shard of the snapshot, each with every `account/app` that reaches it. */
export const findShardRoutes = (db: Database, shard: string) =>
  rowsOf<RouteRow & { addresses: string[] }>(
    db,
    `select array(select t.slug || '/' || slug from app_slugs where app_id = a.id) as addresses, ${ROUTE}
     and a.built_in is null and left(t.slug, 2) = $1 and t.suspended_at is null
     and coalesce(t.expires_at > coalesce($2, now()), true)`,
    [shard, db.now()],
  );
