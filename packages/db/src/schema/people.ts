import { sql } from "drizzle-orm";
import { boolean, index, pgTable, text, timestamp, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { tenants } from "./accounts.ts";

// The first three tables are better-auth's models, less the columns for what the relay does not keep:
// pictures, addresses, user agents and GitHub's tokens.

const instant = (name: string) => timestamp(name, { withTimezone: true }).notNull();

export const users = pgTable(
  "users",
  {
    id: uuid("id").primaryKey(),
    name: text("name").notNull(),
    /** In lower case. */
    email: text("email").notNull().unique(),
    emailVerified: boolean("email_verified").notNull(),
    createdAt: instant("created_at"),
    updatedAt: instant("updated_at"),
    /** An account of theirs was deleted, and prune_people has yet to see whether it was their last. */
    lostAccount: boolean("lost_account").notNull().default(false),
  },
  (table) => [index("users_who_lost_an_account").on(table.id).where(sql`lost_account`)],
);

const userId = () =>
  uuid("user_id")
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

/** A way to sign in, which better-auth calls an account. */
export const logins = pgTable(
  "logins",
  {
    id: uuid("id").primaryKey(),
    userId: userId(),
    /** `credential` for a password, `github` or `oidc`. */
    providerId: text("provider_id").notNull(),
    /** Who the person is to that provider; for a password, the user's id. */
    accountId: text("provider_user_id").notNull(),
    password: text("password_hash"),
    createdAt: instant("created_at"),
    updatedAt: instant("updated_at"),
  },
  (table) => [
    uniqueIndex("logins_once").on(table.providerId, table.accountId),
    index("logins_by_user").on(table.userId),
  ],
);

export const sessions = pgTable(
  "sessions",
  {
    id: uuid("id").primaryKey(),
    userId: userId(),
    token: text("token_hash").notNull().unique(),
    createdAt: instant("created_at"),
    expiresAt: instant("expires_at"),
  },
  (table) => [index("sessions_by_user").on(table.userId)],
);

/** Who claimed each account. An account with a row here has a used claim token. */
export const memberships = pgTable(
  "memberships",
  {
    tenantId: uuid("tenant_id")
      .primaryKey()
      .references(() => tenants.id, { onDelete: "cascade" }),
    /** No cascade: losing this row would make the claim link work again. */
    userId: uuid("user_id")
      .notNull()
      .references(() => users.id),
    claimedAt: instant("claimed_at"),
  },
  (table) => [index("memberships_by_user").on(table.userId)],
);
