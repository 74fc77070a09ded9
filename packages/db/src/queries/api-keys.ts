import { and, desc, eq, gt, isNull, or, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { apiKeys, tenants } from "../schema/accounts.ts";
import type { NewApiKey } from "../statements/save-app.ts";
import { now, orm } from "./orm.ts";

export type TenantRow = typeof tenants.$inferSelect;
export type ApiKeyRow = typeof apiKeys.$inferSelect;

/** Finds a key that is not revoked, of an account that has not expired. */
export async function findApiKey(db: Database, keyHash: Uint8Array) {
  const [found] = await orm(db)
    .select({ id: apiKeys.id, name: apiKeys.name, scope: apiKeys.scope, tenant: tenants })
    .from(apiKeys)
    .innerJoin(tenants, eq(tenants.id, apiKeys.tenantId))
    .where(
      and(
        eq(apiKeys.keyHash, keyHash),
        isNull(apiKeys.revokedAt),
        or(isNull(tenants.expiresAt), gt(tenants.expiresAt, now(db))),
      ),
    );
  return found ?? null;
}

/** Live keys first, so that the limit only ever hides revoked ones. */
export function listApiKeys(db: Database, tenantId: string, limit: number): Promise<ApiKeyRow[]> {
  return orm(db)
    .select()
    .from(apiKeys)
    .where(eq(apiKeys.tenantId, tenantId))
    .orderBy(sql`${apiKeys.revokedAt} is not null`, desc(apiKeys.id))
    .limit(limit);
}

export async function insertApiKey(db: Database, key: NewApiKey): Promise<void> {
  await orm(db).insert(apiKeys).values(key);
}

export async function revokeApiKey(db: Database, tenantId: string, id: string): Promise<ApiKeyRow | null> {
  const [key] = await orm(db)
    .update(apiKeys)
    .set({ revokedAt: sql`coalesce(${apiKeys.revokedAt}, ${now(db)})` })
    .where(and(eq(apiKeys.tenantId, tenantId), eq(apiKeys.id, id)))
    .returning();
  return key ?? null;
}
