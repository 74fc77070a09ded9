import { and, desc, eq, getTableColumns, gt, inArray, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apiKeys, tenants } from "../schema/accounts.ts";
import { type AppLimit, slugsOfLimit } from "./app-limits.ts";
import { now, orm } from "./orm.ts";
import { uuids } from "./selection.ts";

export type TenantRow = typeof tenants.$inferSelect;
export type ApiKeyRow = typeof apiKeys.$inferSelect;

/** Finds a key that is not revoked, of an account that has not expired. The key itself may have. */
export async function findApiKey(db: Database, keyHashes: Uint8Array[]) {
  const [found] = await orm(db)
    .select({ key: apiKeys, tenant: tenants })
    .from(apiKeys)
    .innerJoin(tenants, eq(tenants.id, apiKeys.tenantId))
    .where(
      and(
        inArray(apiKeys.keyHash, keyHashes),
        isNull(apiKeys.revokedAt),
        or(isNull(tenants.expiresAt), gt(tenants.expiresAt, now(db))),
      ),
    );
  return found ?? null;
}

/** Of several requests in one minute, only the first writes. */
export async function noteKeyUse(db: Database, id: string, minute: Date): Promise<void> {
  await orm(db)
    .update(apiKeys)
    .set({ lastUsedAt: minute })
    .where(and(eq(apiKeys.id, id), or(isNull(apiKeys.lastUsedAt), lt(apiKeys.lastUsedAt, minute))));
}

function selectKeys(db: Database, tenantId: string, which: SQL | undefined) {
  return orm(db)
    .select({
      ...getTableColumns(apiKeys),
      apps: slugsOfLimit(sql`api_keys.app_ids`),
      makerName: sql<string | null>`coalesce(
        (select maker.name from api_keys maker where maker.id = api_keys.made_by_key_id),
        (select email from users where users.id = api_keys.user_id))`,
    })
    .from(apiKeys)
    .where(and(eq(apiKeys.tenantId, tenantId), which));
}
export type ListedApiKey = Awaited<ReturnType<typeof selectKeys>>[number];

/** Those that reach no further than `within`. Live keys come first, so that the limit only ever hides dead ones. */
export function listApiKeys(db: Database, tenantId: string, within: AppLimit, limit: number): Promise<ListedApiKey[]> {
  return selectKeys(db, tenantId, within ? sql`api_keys.app_ids <@ ${uuids(within)}` : undefined)
    .orderBy(sql`revoked_at is not null or coalesce(expires_at <= ${now(db)}, false)`, desc(apiKeys.id))
    .limit(limit);
}

export async function findApiKeyById(db: Database, tenantId: string, id: string): Promise<ListedApiKey | null> {
  return (await selectKeys(db, tenantId, eq(apiKeys.id, id)))[0] ?? null;
}

/** False means that the member who makes it has just ceased to be an owner. */
export async function insertApiKey(db: Database, key: ApiKeyRow): Promise<boolean> {
  const { rows } = await db.query(
    `insert into api_keys (tenant_id, user_id, id, name, scope, key_hash, hint, created_at, app_ids, expires_at, made_by_key_id)
     select $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 where is_still_owner($1, $2) returning id`,
    [
      ...[key.tenantId, key.userId, key.id, key.name, key.scope, key.keyHash, key.hint, key.createdAt],
      ...[key.appIds, key.expiresAt, key.madeByKeyId],
    ],
  );
  return rows.length > 0;
}

export async function revokeApiKey(db: Database, tenantId: string, id: string): Promise<void> {
  await orm(db)
    .update(apiKeys)
    .set({ revokedAt: now(db) })
    .where(and(eq(apiKeys.tenantId, tenantId), eq(apiKeys.id, id), isNull(apiKeys.revokedAt)));
}

export async function findLiveTenant(db: Database, id: string): Promise<TenantRow | null> {
  const [tenant] = await orm(db)
    .select()
    .from(tenants)
    .where(and(eq(tenants.id, id), sql`coalesce(${tenants.expiresAt} > ${now(db)}, true)`));
  return tenant ?? null;
}
