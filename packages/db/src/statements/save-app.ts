import type { Database } from "../database.ts";
import type { BuiltIn, DestinationKind, DestinationNeed, KeyScope, PlanName } from "../statuses.ts";
import { byteaText, scalarOf } from "./call.ts";

export interface AppWrite {
  /** A new app whose slug is taken is not saved, where it would otherwise get a number. */
  isSlugFixed?: true;
  id: string;
  tenantId: string;
  /** The version that this write is based on, or 0 for a new app. */
  version: number;
  slug: string;
  name: string;
  source: string | null;
  dedupe: boolean;
  retentionDays: number | null;
  builtIn: BuiltIn | null;
  expectEveryMs: number | null;
  /** Set where its search keys have changed: the id of the job that is to index its stored events. */
  newIndexingJobId?: string;
  sealedConfig: Uint8Array;
  destinations: DestinationWrite[];
}

export interface DestinationWrite {
  id: string;
  timeoutS: number;
  enabled: boolean;
  maxConcurrency: number | null;
  ratePerS: number | null;
  hasRules: boolean;
  /** Its script or that script's variables were set, changed or removed, so its retries are tried at once. */
  scriptChanged: boolean;
  /** Null is the default for its kind, and 0 is off. */
  alertAfterMs: number | null;
  /** Fixed when it is made. */
  kind: DestinationKind;
  needs?: DestinationNeed[];
  delayMs?: number | null;
  sealedConfig: Uint8Array;
  /** This write is about it, so an open breaker closes. */
  changed: boolean;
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
      is_slug_fixed: app.isSlugFixed,
      built_in: app.builtIn,
      expect_every_ms: app.expectEveryMs,
      indexing_job_id: app.newIndexingJobId,
      sealed_config: byteaText(app.sealedConfig),
    }),
    JSON.stringify(
      app.destinations.map((destination, position) => ({
        id: destination.id,
        position,
        timeout_s: destination.timeoutS,
        enabled: destination.enabled,
        max_concurrency: destination.maxConcurrency,
        rate_per_s: destination.ratePerS,
        has_rules: destination.hasRules,
        script_changed: destination.scriptChanged,
        alert_after_ms: destination.alertAfterMs,
        kind: destination.kind,
        needs: destination.needs,
        delay_ms: destination.delayMs,
        sealed_config: byteaText(destination.sealedConfig),
        changed: destination.changed,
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
