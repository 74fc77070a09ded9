import { sql } from "drizzle-orm";
import { boolean, index, pgTable, primaryKey, text, timestamp, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import type { MemberRole } from "../statuses.ts";
import { tenantId, tenants } from "./accounts.ts";
import { bytes } from "./columns.ts";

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

/**
 * One owner of each claimed account: at first, whoever claimed it. An account with a row here has a used claim token.
 * The release before gives full rights to whoever is in this table, so everyone else is in `members`.
 */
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

/** Everyone in an account but its row of `memberships`. Read the two together, through `all_members()`. */
export const members = pgTable(
  "members",
  {
    tenantId: tenantId(),
    userId: userId(),
    role: text("role").$type<MemberRole>().notNull(),
    /** Null is every app. */
    appIds: uuid("app_ids").array(),
    joinedAt: instant("joined_at"),
  },
  (table) => [primaryKey({ columns: [table.tenantId, table.userId] }), index("members_by_user").on(table.userId)],
);

export const invitations = pgTable(
  "invitations",
  {
    id: uuid("id").primaryKey(),
    tenantId: tenantId(),
    tokenHash: bytes("token_hash").notNull().unique(),
    role: text("role").$type<MemberRole>().notNull(),
    appIds: uuid("app_ids").array(),
    /** Whom it is meant for. It is erased on acceptance. */
    email: text("email"),
    /** The member who made it, or who made the key that did. It is withdrawn when they cease to be an owner. */
    userId: uuid("user_id"),
    createdAt: instant("created_at"),
    expiresAt: instant("expires_at"),
    /** Whether it has let someone sign up where sign-up is closed. */
    signUpSpent: boolean("sign_up_spent").notNull().default(false),
    accepted: boolean("accepted").notNull().default(false),
  },
  (table) => [index("invitations_by_tenant").on(table.tenantId), index("invitations_by_expiry").on(table.expiresAt)],
);
