import { and, desc, eq, getTableColumns, gt, isNull, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { tenants } from "../schema/accounts.ts";
import { invitations } from "../schema/people.ts";
import { scalarOf } from "../statements/call.ts";
import { slugsOfLimit } from "./app-limits.ts";
import { oldestApp } from "./members.ts";
import { now, orm } from "./orm.ts";

function selectInvitations(db: Database, which: SQL | undefined) {
  return orm(db)
    .select({
      ...getTableColumns(invitations),
      apps: slugsOfLimit(sql`invitations.app_ids`),
      accountName: oldestApp("name", sql`invitations.app_ids`),
    })
    .from(invitations)
    .innerJoin(tenants, eq(tenants.id, invitations.tenantId))
    .where(and(which, or(isNull(tenants.expiresAt), gt(tenants.expiresAt, now(db)))));
}
export type InvitationRow = Awaited<ReturnType<typeof selectInvitations>>[number];

/** Those that can still be accepted, newest first. */
export function listInvitations(db: Database, tenantId: string): Promise<InvitationRow[]> {
  const isOpen = and(eq(invitations.accepted, false), gt(invitations.expiresAt, now(db)));
  return selectInvitations(db, and(eq(invitations.tenantId, tenantId), isOpen)).orderBy(desc(invitations.id));
}

export async function findInvitation(db: Database, tokenHash: Uint8Array): Promise<InvitationRow | null> {
  return (await selectInvitations(db, eq(invitations.tokenHash, tokenHash)))[0] ?? null;
}

/** False means that the member who makes it has just ceased to be an owner. */
export async function insertInvitation(db: Database, row: typeof invitations.$inferInsert): Promise<boolean> {
  const { rows } = await db.query(
    `insert into invitations (tenant_id, user_id, id, token_hash, role, app_ids, email, created_at, expires_at)
     select $1, $2, $3, $4, $5, $6, $7, $8, $9 where is_still_owner($1, $2) returning id`,
    [row.tenantId, row.userId, row.id, row.tokenHash, row.role, row.appIds, row.email, row.createdAt, row.expiresAt],
  );
  return rows.length > 0;
}

export async function deleteInvitation(db: Database, tenantId: string, id: string): Promise<boolean> {
  const deleted = await orm(db)
    .delete(invitations)
    .where(and(eq(invitations.tenantId, tenantId), eq(invitations.id, id), eq(invitations.accepted, false)))
    .returning({ id: invitations.id });
  return deleted.length > 0;
}

/** Takes or gives back the one sign-up that an invitation allows. False means that it was so already. */
export async function setSignUpSpent(db: Database, id: string, signUpSpent: boolean): Promise<boolean> {
  const changed = await orm(db)
    .update(invitations)
    .set({ signUpSpent })
    .where(and(eq(invitations.id, id), eq(invitations.signUpSpent, !signUpSpent)))
    .returning({ id: invitations.id });
  return changed.length > 0;
}

export function acceptInvitation(db: Database, id: string, userId: string, maxAccounts: number) {
  return scalarOf<"accepted" | "unknown" | "used" | "expired" | "member" | "full">(
    db,
    "select accept_invitation($1, $2, $3, $4)",
    [id, userId, maxAccounts, db.now()],
  );
}
