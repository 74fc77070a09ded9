import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { rowsOf, scalarOf } from "../statements/call.ts";
import type { KeyScope, MemberRole } from "../statuses.ts";
import { type AppLimit, slugsOfLimit } from "./app-limits.ts";
import { orm } from "./orm.ts";

/** The name or slug of the oldest of `tenants`' apps that is within a limit. People know an account by that name. */
export const oldestApp = (column: "name" | "slug", appIds: SQL = sql`null::uuid[]`) => sql<string | null>`(
  select ${sql.identifier(column)} from apps where apps.tenant_id = tenants.id and deleted_at is null and built_in is null
    and coalesce(apps.id = any(${appIds}), true)
  order by apps.created_at, apps.id limit 1)`;

/** In the order that they joined. A member's id is the person's. */
export function listMembers(db: Database, tenantId: string) {
  return orm(db)
    .select({
      id: sql<string>`users.id`,
      email: sql<string>`users.email`,
      name: sql<string>`users.name`,
      role: sql<MemberRole>`member.role`,
      appIds: sql<AppLimit>`member.app_ids::text[]`,
      apps: slugsOfLimit(sql`member.app_ids`),
    })
    .from(sql`all_members() member join users on users.id = member.user_id`)
    .where(sql`member.tenant_id = ${tenantId}`)
    .orderBy(sql`member.joined_at, users.id`);
}
export type MemberRow = Awaited<ReturnType<typeof listMembers>>[number];

export function membershipsOfEmail(db: Database, email: string) {
  const text = "select tenant_id from all_members() where user_id = (select id from users where email = $1)";
  return rowsOf<{ tenantId: string }>(db, text, [email]);
}

export interface MemberChange {
  tenantId: string;
  userId: string;
  /** Null removes them. */
  role: MemberRole | null;
  appIds: AppLimit;
  keptScopes: KeyScope[];
  byUserId: string | null;
}

export function changeMember(db: Database, change: MemberChange) {
  const { tenantId, userId, role, appIds, keptScopes, byUserId } = change;
  return scalarOf<"changed" | "unknown" | "last_owner" | "not_owner">(
    db,
    "select change_member($1, $2, $3, $4, $5, $6, $7)",
    [tenantId, userId, role, appIds, keptScopes, byUserId, db.now()],
  );
}
