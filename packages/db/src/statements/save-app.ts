import type { Database } from "../database.ts";
import type { KeyScope, PlanName } from "../statuses.ts";
import { byteaText, scalarOf } from "./call.ts";

export interface AppWrite {
  id: string;
  tenantId: string;
  /** The version that this write is based on, or 0 for a new app. */
  version: number;
  slug: string;
  name: string;
  source: string | null;
  dedupe: boolean;
  retentionDays: number | null;
  practice: boolean;
  sealedConfig: Uint8Array;
  destinations: { id: string; timeoutS: number; sealedConfig: Uint8Array }[];
}

export type SaveOutcome = "saved" | "changed" | "slug_taken" | "too_many_apps" | "account_gone";

function appParams(app: AppWrite): [string, string] {
  return [
    JSON.stringify({
      id: app.id,
      tenant_id: app.tenantId,
      version: app.version,
      slug: app.slug,
      name: app.name,
      source: app.source,
      dedupe: app.dedupe,
      retention_days: app.retentionDays,
      practice: app.practice,
      sealed_config: byteaText(app.sealedConfig),
    }),
    JSON.stringify(
      app.destinations.map(({ id, timeoutS, sealedConfig }, position) => ({
        id,
        position,
        timeout_s: timeoutS,
        sealed_config: byteaText(sealedConfig),
      })),
    ),
  ];
}

export function saveApp(db: Database, app: AppWrite, maxApps: number): Promise<SaveOutcome> {
  return scalarOf(db, "select save_app($1, $2, $3, $4)", [...appParams(app), maxApps, db.now()]);
}

export async function deleteApp(db: Database, appId: string): Promise<void> {
  await db.query("select delete_app($1, $2)", [appId, db.now()]);
}

export interface NewTenant {
  id: string;
  slug: string;
  plan: PlanName;
  claimTokenHash: Uint8Array;
  createdAt: Date;
  expiresAt: Date | null;
}

export interface NewApiKey {
  id: string;
  tenantId: string;
  name: string;
  scope: KeyScope;
  keyHash: Uint8Array;
  hint: string;
  createdAt: Date;
}

export function createTenant(db: Database, tenant: NewTenant, key: NewApiKey, app: AppWrite): Promise<SaveOutcome> {
  return scalarOf(db, "select create_tenant($1, $2, $3, $4, $5)", [
    JSON.stringify({
      id: tenant.id,
      slug: tenant.slug,
      plan: tenant.plan,
      claim_token_hash: byteaText(tenant.claimTokenHash),
      created_at: tenant.createdAt,
      expires_at: tenant.expiresAt,
    }),
    JSON.stringify({
      id: key.id,
      tenant_id: key.tenantId,
      name: key.name,
      scope: key.scope,
      key_hash: byteaText(key.keyHash),
      hint: key.hint,
      created_at: key.createdAt,
    }),
    ...appParams(app),
    db.now(),
  ]);
}
