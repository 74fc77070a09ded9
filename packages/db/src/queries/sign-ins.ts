import { and, eq } from "drizzle-orm";
import type { Database } from "../database.ts";
import { logins, users } from "../schema/people.ts";
import { scalarOf } from "../statements/call.ts";
import { orm } from "./orm.ts";

/** Null for a stranger, and for someone who has no password. */
export async function findPasswordLogin(db: Database, who: { email: string } | { userId: string }) {
  const [login] = await orm(db)
    .select({ userId: users.id, passwordHash: logins.password })
    .from(users)
    .innerJoin(logins, and(eq(logins.userId, users.id), eq(logins.providerId, "credential")))
    .where("email" in who ? eq(users.email, who.email) : eq(users.id, who.userId));
  return login?.passwordHash ? { userId: login.userId, passwordHash: login.passwordHash } : null;
}

/** False means that they still belong to an account, and nothing was deleted. */
export function deletePerson(db: Database, userId: string): Promise<boolean> {
  return scalarOf(db, "select delete_person($1, $2)", [userId, db.now()]);
}
