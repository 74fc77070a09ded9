import type { Database } from "../database.ts";
import { rowsOf } from "./call.ts";

export interface RouteRow {
  tenantId: string;
  appId: string;
  version: number;
  source: string | null;
  dedupe: boolean;
  sealedConfig: Uint8Array;
  /** The sealed config comes only for one that has a filter or an order key. */
  destinations: { id: string; sealedHex: string | null }[];
}

async function selectRoute(db: Database, condition: string, params: unknown[]): Promise<RouteRow | null> {
  const [route] = await rowsOf<RouteRow>(
    db,
    `select a.tenant_id, a.id as app_id, a.version, a.source, a.dedupe, a.sealed_config,
            (select coalesce(json_agg(json_build_object(
                      'id', id, 'sealedHex', case when has_rules then encode(sealed_config, 'hex') end) order by position), '[]')
             from destinations where app_id = a.id and deleted_at is null) as destinations
     from apps a where a.deleted_at is null and ${condition}`,
    params,
  );
  return route ?? null;
}

export const findRoute = (db: Database, tenantSlug: string, appSlug: string) =>
  selectRoute(
    db,
    `a.built_in is null and a.id = (
       select s.app_id from tenants t join app_slugs s on s.tenant_id = t.id and s.slug = $2
       where t.slug = $1 and coalesce(t.expires_at > coalesce($3, now()), true))`,
    [tenantSlug, appSlug, db.now()],
  );

export const findRouteById = (db: Database, appId: string) => selectRoute(db, "a.id = $1", [appId]);

export const findAlertRoute = (db: Database, tenantId: string) =>
  selectRoute(db, "a.tenant_id = $1 and a.built_in = 'alerts'", [tenantId]);
