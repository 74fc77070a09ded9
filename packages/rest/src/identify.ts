import { faultOf, hashToken, type Relay, RelayError, SECOND_MS, sameToken } from "@anyhook/core";
import { findApiKey, noteKeyUse } from "@anyhook/db";
import type { Access, Actor, KeyActor, PersonActor } from "./actor.ts";
import type { RestContext } from "./route.ts";
import { refuseForeignOrigin } from "./sign-in/origin.ts";
import { sessionToken, signedInPerson } from "./sign-in/session.ts";

export function bearerToken(context: RestContext): string | undefined {
  return /^Bearer\s+(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
}

export function unauthorized(detail: string, fix?: string): RelayError {
  return new RelayError("unauthorized", detail, fix, { "www-authenticate": "Bearer" });
}

export const notSignedIn = () => unauthorized("Nobody is signed in, or the session has ended.", "Sign in first.");

export const notAdmin = (detail = "The token is not this relay's admin token.") =>
  unauthorized(detail, 'Send "Authorization: Bearer <ANYHOOK_ADMIN_TOKEN>".');

const namedAccount = (context: RestContext) => context.req.header("x-anyhook-account")?.toLowerCase();

/**
 * The hash of a key that has any limit. The release before would ignore the limit, so it must not find the key: it
 * hashes a token as it is, and no token holds a space.
 */
export const hashLimitedKey = (token: string) => hashToken(`limited ${token}`);

const KEY_USE_STEP_MS = 60 * SECOND_MS;

async function identifyKey(relay: Relay, context: RestContext, token: string): Promise<KeyActor> {
  const found = await findApiKey(relay.db, [hashToken(token), hashLimitedKey(token)]);
  if (!found) throw unauthorized("The API key is unknown or revoked, or its account has expired.");
  const { id, name, scope: rung, appIds, userId, expiresAt, lastUsedAt } = found.key;
  const nowMs = relay.nowMs();
  if (expiresAt && expiresAt.getTime() <= nowMs) {
    throw unauthorized(`The API key expired at ${expiresAt.toISOString()}.`, "Use a new key.");
  }
  const minute = new Date(nowMs - (nowMs % KEY_USE_STEP_MS));
  if (!lastUsedAt || lastUsedAt < minute) {
    // A database that takes no writes can still be read.
    await noteKeyUse(relay.db, id, minute).catch((error) =>
      relay.log.warn({ fault: faultOf(error) }, "a key's use was not recorded"),
    );
  }
  return { type: "key", id, name, rung, appIds, userId, tenant: found.tenant, namedAccountId: namedAccount(context) };
}

export async function identifyPerson(relay: Relay, context: RestContext): Promise<PersonActor> {
  const person = await signedInPerson(relay, context);
  if (!person) throw notSignedIn();
  if (!["GET", "HEAD"].includes(context.req.method)) refuseForeignOrigin(relay.settings, context);
  return { type: "person", ...person, namedAccountId: namedAccount(context) };
}

/**
 * Finds out who makes a request, and refuses a credential that is wrong. Only the credentials that `access` can use
 * are read, so public and admin routes need no database, and a stale key or cookie does not get in their way.
 */
export async function identify(relay: Relay, context: RestContext, access: Access): Promise<Actor> {
  const token = bearerToken(context);
  if (access === "public" || access === "admin") {
    const { adminToken } = relay.settings;
    if (token && adminToken && sameToken(token, adminToken)) return { type: "admin" };
    if (token && adminToken && access === "admin") throw notAdmin();
    return { type: "anonymous" };
  }
  if (token && access !== "session") return identifyKey(relay, context, token);
  return sessionToken(relay, context) ? identifyPerson(relay, context) : { type: "anonymous" };
}
