import { type AppLimit, KEY_SCOPES, type MemberRole, type TenantRow } from "@anyhook/db";
import type { Person } from "@anyhook/db/queries/people";

/** Rights within an account, lowest first. Each rung may do all that those below it may. */
export const LADDER = KEY_SCOPES;
export type Rung = (typeof LADDER)[number];

export const rungOf = (role: MemberRole): Rung => (role === "owner" ? "write" : role);
export const reaches = (rung: Rung, needed: Rung) => LADDER.indexOf(rung) >= LADDER.indexOf(needed);

/** What one call may do and see in its account. */
export interface Rights {
  rung: Rung;
  appIds: AppLimit;
  /** Whether URLs are shown whole. */
  seesCredentials: boolean;
}

/** Whom a route is for: anyone, an actor at this rung of an account or above, anyone signed in, or the operator. */
export type Access = "public" | Rung | "session" | "admin";

interface AccountActor {
  /** The account that the request named in X-AnyHook-Account, which may not be the actor's. */
  namedAccountId: string | undefined;
}

export interface KeyActor extends AccountActor {
  type: "key";
  id: string;
  name: string;
  rung: Rung;
  appIds: AppLimit;
  tenant: TenantRow;
  /** The member who answers for it. */
  userId: string | null;
}

export interface PersonActor extends AccountActor, Person {
  type: "person";
}

/** The member whom a new key or invitation goes with: the person, or the one who made the key. */
export const memberBehind = (actor: KeyActor | PersonActor) => (actor.type === "key" ? actor.userId : actor.id);

/** Who makes a request. `identify` finds out, and `invoke` decides what they may do. */
export type Actor = KeyActor | PersonActor | { type: "admin" } | { type: "anonymous" };

/** Who acts on which account, with what rights. */
export interface Standing {
  actor: KeyActor | PersonActor;
  tenant: TenantRow;
  rights: Rights;
}
