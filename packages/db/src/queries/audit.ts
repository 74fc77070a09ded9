import { and, desc, eq, getTableColumns, gt, isNull, lt, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { auditChains, auditEntries } from "../schema/audit.ts";
import { rowsOf, scalarOf } from "../statements/call.ts";
import { now, orm } from "./orm.ts";

export type AuditRow = typeof auditEntries.$inferSelect;

export async function insertAuditEntry(db: Database, row: Omit<AuditRow, "storedAt" | "seq" | "link">): Promise<void> {
  await orm(db)
    .insert(auditEntries)
    .values({ ...row, storedAt: now(db) });
}

export function chainAuditEntry(db: Database, row: Pick<AuditRow, "tenantId" | "id" | "sealed">, key: Uint8Array) {
  const params = [row.tenantId, row.id, row.sealed, key, db.now()];
  return scalarOf<void>(db, "select chain_audit_entry($1, $2, $3, $4, $5)", params);
}

export async function deleteUnchainedEntry(db: Database, id: string): Promise<void> {
  await orm(db)
    .delete(auditEntries)
    .where(and(eq(auditEntries.id, id), isNull(auditEntries.seq)));
}

export function unchainedEntries(db: Database, tenantId: string, limit: number): Promise<AuditRow[]> {
  return orm(db)
    .select()
    .from(auditEntries)
    .where(and(eq(auditEntries.tenantId, tenantId), isNull(auditEntries.seq)))
    .orderBy(auditEntries.id)
    .limit(limit);
}

export function chainedEntries(db: Database, tenantId: string, afterSeq: number, limit: number): Promise<AuditRow[]> {
  return orm(db)
    .select()
    .from(auditEntries)
    .where(and(eq(auditEntries.tenantId, tenantId), gt(auditEntries.seq, afterSeq)))
    .orderBy(auditEntries.seq)
    .limit(limit);
}

/** With the highest place that any entry has, as of the same moment. */
export async function findAuditChain(db: Database, tenantId: string) {
  const [chain] = await orm(db)
    .select({
      ...getTableColumns(auditChains),
      highestSeq: sql<number | null>`(select max(e.seq) from audit_entries e where e.tenant_id = ${tenantId})`,
    })
    .from(auditChains)
    .where(eq(auditChains.tenantId, tenantId));
  return chain ?? null;
}

interface AuditFilter {
  afterId?: string;
  beforeId?: string;
  /** An action, or the part of one before its dot. */
  action?: string;
  actorId?: string;
}

/** Newest first. */
export function listAuditEntries(db: Database, tenantId: string, filter: AuditFilter, limit: number) {
  const { afterId, beforeId, action, actorId } = filter;
  return orm(db)
    .select()
    .from(auditEntries)
    .where(
      and(
        eq(auditEntries.tenantId, tenantId),
        afterId ? gt(auditEntries.id, afterId) : undefined,
        beforeId ? lt(auditEntries.id, beforeId) : undefined,
        action ? sql`${action} in (action, split_part(action, '.', 1))` : undefined,
        actorId ? eq(auditEntries.actorId, actorId) : undefined,
      ),
    )
    .orderBy(desc(auditEntries.id))
    .limit(limit);
}

/** What entries only point at, as far as it still exists: people's emails by their ids, and events' ids by their starts. */
export async function lookUpForAudit(db: Database, tenantId: string, userIds: string[], idStarts: string[]) {
  const rows = await rowsOf<{ given: string; found: string }>(
    db,
    `select id::text as given, email as found from users where id = any($2::uuid[])
     union all
     select start, id::text from unnest($3::text[]) start, lateral (
       select id, tenant_id from events where id between rpad(start, 36, '0')::uuid and rpad(start, 36, 'f')::uuid offset 0) e
     where tenant_id = $1`,
    [tenantId, userIds, idStarts],
  );
  return new Map(rows.map(({ given, found }) => [given, found]));
}

/** One bounded step. It says whether it found anything to do. */
export const pruneAudit = (db: Database, keptMs: number, batchRows: number) =>
  scalarOf<boolean>(db, "select prune_audit($1, $2, $3)", [keptMs, batchRows, db.now()]);
