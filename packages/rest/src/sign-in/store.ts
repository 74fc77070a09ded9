import { newId, type Relay } from "@anyhook/core";
import { orm } from "@anyhook/db/queries/orm";
import { changePassword, insertUser, type NewLogin, startSession, type UserRow } from "@anyhook/db/queries/people";
import { logins, sessions, users } from "@anyhook/db/schema/people";
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { APIError } from "better-auth/api";
import type { BetterAuthOptions, DBAdapter, Where } from "better-auth/types";
import { hashSessionToken, SESSION_LIFETIME_S } from "./session.ts";

/** One more ends the oldest. */
const MAX_SESSIONS_PER_PERSON = 50;

/** What one request has established so far. */
export interface Progress {
  /** The stored hash that the request's password matched. */
  matchedHash: string | null;
}

const hashed = (where: Where[]): Where[] =>
  where.map((term) => (term.field === "token" ? { ...term, value: hashSessionToken(String(term.value)) } : term));

/**
 * better-auth's drizzle adapter, for one request. It would store session tokens as they are, and write in
 * steps that need a transaction; here tokens are hashed, and each such write is one statement.
 */
export function createStore(relay: Relay, progress: Progress): (options: BetterAuthOptions) => DBAdapter {
  const { db } = relay;
  const schema = { user: users, account: logins, session: sessions };
  /** Held back until their login arrives: a user with no way to sign in would block the email for good. */
  let newUser: UserRow | undefined;
  let signedIn: { userId: string; tokenHash: string } | undefined;

  async function create(model: string, row: { id: string }): Promise<void> {
    if (model === "user") {
      newUser = row as UserRow;
    } else if (model === "account" && newUser) {
      if (await insertUser(db, newUser, row as NewLogin)) return;
      throw new APIError("UNPROCESSABLE_ENTITY", { code: "USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL" });
    } else if (model === "session") {
      const { id, userId, token } = row as typeof sessions.$inferInsert;
      const tokenHash = hashSessionToken(token);
      const session = { id, userId, tokenHash, passwordHash: progress.matchedHash, lifetimeS: SESSION_LIFETIME_S };
      if (await startSession(db, session, MAX_SESSIONS_PER_PERSON)) return;
      throw new APIError("UNAUTHORIZED", { code: "INVALID_EMAIL_OR_PASSWORD" });
    } else {
      throw new Error(`better-auth tried to create a ${model}.`);
    }
  }

  async function replacePassword(newHash: string): Promise<void> {
    const oldHash = progress.matchedHash;
    if (!signedIn || !oldHash) throw new Error("better-auth tried to replace a password that it had not checked.");
    if (await changePassword(db, { userId: signedIn.userId, oldHash, newHash, keptTokenHash: signedIn.tokenHash }))
      return;
    throw new APIError("BAD_REQUEST", { code: "INVALID_PASSWORD" });
  }

  return (options) => {
    const drizzle = drizzleAdapter(orm(db), { provider: "pg", schema, transaction: false })(options);
    const store: DBAdapter = {
      ...drizzle,
      transaction: (run) => run(store),
      async create<Row>({ model, data }: { model: string; data: object }) {
        const row = { ...data, id: newId(relay.nowMs()) };
        await create(model, row);
        return row as Row;
      },
      async findOne<Row>(query: Parameters<DBAdapter["findOne"]>[0]) {
        const row = await drizzle.findOne<Row>({ ...query, where: hashed(query.where) });
        if (query.model !== "session" || !row) return row;
        const { userId, token } = row as Row & typeof sessions.$inferSelect;
        signedIn = { userId, tokenHash: token };
        return { ...row, token: query.where.find(({ field }) => field === "token")?.value };
      },
      findMany: (query) => drizzle.findMany({ ...query, where: hashed(query.where ?? []) }),
      delete: (query) => drizzle.delete({ ...query, where: hashed(query.where) }),
      async update(query) {
        if (query.model !== "account") return drizzle.update(query);
        await replacePassword(query.update.password);
        return null;
      },
    };
    return store;
  };
}
