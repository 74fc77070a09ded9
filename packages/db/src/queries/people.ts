import { and, eq, gt, isNull, notExists, or, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { tenants } from "../schema/accounts.ts";
import { type logins, memberships, sessions, users } from "../schema/people.ts";
import { scalarOf } from "../statements/call.ts";
import type { MemberRole } from "../statuses.ts";
import type { TenantRow } from "./api-keys.ts";
import type { AppLimit } from "./app-limits.ts";
import { oldestApp } from "./members.ts";
import { now, orm } from "./orm.ts";

export type UserRow = typeof users.$inferSelect;
export type NewLogin = typeof logins.$inferInsert;

/** Someone signed in, and their accounts, in the order they joined them. */
export interface Person {
  id: string;
  email: string;
  accounts: { tenant: TenantRow; appName: string | null; role: MemberRole; appIds: AppLimit }[];
}

/** Finds who holds a session that has not expired. */
export async function findPerson(db: Database, tokenHash: string): Promise<Person | null> {
  const isLive = or(isNull(tenants.expiresAt), gt(tenants.expiresAt, now(db)));
  const rows = await orm(db)
    .select({
      id: users.id,
      email: users.email,
      tenant: tenants,
      appName: oldestApp("name", sql`member.app_ids`),
      role: sql<MemberRole>`member.role`,
      appIds: sql<AppLimit>`member.app_ids::text[]`,
    })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .leftJoin(sql`lateral (select * from all_members() where user_id = users.id offset 0) member`, sql`true`)
    .leftJoin(tenants, and(eq(tenants.id, sql`member.tenant_id`), isLive))
    .where(and(eq(sessions.token, tokenHash), gt(sessions.expiresAt, now(db))))
    .orderBy(sql`member.joined_at, member.tenant_id`);
  if (!rows[0]) return null;
  const accounts = rows.flatMap(({ tenant, appName, role, appIds }) =>
    tenant ? [{ tenant, appName, role, appIds }] : [],
  );
  return { id: rows[0].id, email: rows[0].email, accounts };
}

/** Stores a user and their first login, or neither. False means that the email is taken. */
export async function insertUser(db: Database, user: UserRow, login: NewLogin): Promise<boolean> {
  const { rows } = await db.query(
    `with added as (
       insert into users (id, name, email, email_verified, created_at, updated_at) values ($1, $2, $3, $4, $5, $5)
       on conflict (email) do nothing returning id)
     insert into logins (id, user_id, provider_id, provider_user_id, password_hash, created_at, updated_at)
     select $6, id, $7, $8, $9, $5, $5 from added returning id`,
    [
      ...[user.id, user.name, user.email, user.emailVerified, user.createdAt],
      ...[login.id, login.providerId, login.accountId, login.password ?? null],
    ],
  );
  return rows.length > 0;
}

interface NewSession {
  id: string;
  userId: string;
  tokenHash: string;
  /** What the person's password was checked against, if it was. */
  passwordHash: string | null;
  lifetimeS: number;
}

/** False means that the password has been replaced since it was checked. */
export function startSession(db: Database, session: NewSession, maxSessions: number): Promise<boolean> {
  const { id, userId, tokenHash, passwordHash, lifetimeS } = session;
  const params = [id, userId, tokenHash, passwordHash, lifetimeS, maxSessions, db.now()];
  return scalarOf(db, "select start_session($1, $2, $3, $4, $5, $6, $7)", params);
}

/** Ends the person's other sessions. False means that the password has been replaced since it was checked. */
export function changePassword(
  db: Database,
  change: Record<"userId" | "oldHash" | "newHash" | "keptTokenHash", string>,
): Promise<boolean> {
  const params = [change.userId, change.oldHash, change.newHash, change.keptTokenHash, db.now()];
  return scalarOf(db, "select change_password($1, $2, $3, $4, $5)", params);
}

/** Ends the person's sessions. Gives their id, or null if nobody has this email. */
export function resetPassword(db: Database, email: string, passwordHash: string): Promise<string | null> {
  return scalarOf(db, "select reset_password($1, $2, $3)", [email, passwordHash, db.now()]);
}

export async function findClaim(db: Database, tokenHash: Uint8Array) {
  const [claim] = await orm(db)
    .select({
      tenant: tenants,
      appSlug: oldestApp("slug"),
      state: sql<"live" | "used" | "expired">`case
        when ${memberships.userId} is not null then 'used'
        when ${tenants.expiresAt} <= ${now(db)} then 'expired'
        else 'live' end`,
    })
    .from(tenants)
    .leftJoin(memberships, eq(memberships.tenantId, tenants.id))
    .where(eq(tenants.claimTokenHash, tokenHash));
  return claim ?? null;
}

/** False means that the account has been claimed, and nothing was changed. */
export async function replaceClaimToken(db: Database, tenantId: string, claimTokenHash: Uint8Array): Promise<boolean> {
  const members = orm(db).select().from(memberships).where(eq(memberships.tenantId, tenantId));
  const replaced = await orm(db)
    .update(tenants)
    .set({ claimTokenHash })
    .where(and(eq(tenants.id, tenantId), notExists(members)))
    .returning({ id: tenants.id });
  return replaced.length > 0;
}

export function claimEndpoint(
  db: Database,
  claim: { tokenHash: Uint8Array; userId: string; revokeKeys: boolean },
  maxAccounts: number,
): Promise<"claimed" | "unknown" | "used" | "expired" | "full"> {
  const params = [claim.tokenHash, claim.userId, claim.revokeKeys, maxAccounts, db.now()];
  return scalarOf(db, "select claim_endpoint($1, $2, $3, $4, $5)", params);
}
