import { KEY_SCOPES, type TenantRow } from "@anyhook/db";
import type { Person } from "@anyhook/db/queries/people";

/** Rights within an account, lowest first. Each rung may do all that those below it may. */
export const LADDER = KEY_SCOPES;
export type Rung = (typeof LADDER)[number];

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
  tenant: TenantRow;
}

export interface PersonActor extends AccountActor, Person {
  type: "person";
}

/** Who makes a request. `identify` finds out, and `invoke` decides what they may do. */
export type Actor = KeyActor | PersonActor | { type: "admin" } | { type: "anonymous" };
