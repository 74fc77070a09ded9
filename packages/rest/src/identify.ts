import { hashToken, type Relay, RelayError, sameToken } from "@anyhook/core";
import { findApiKey } from "@anyhook/db";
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

async function identifyKey(relay: Relay, context: RestContext, token: string): Promise<KeyActor> {
  const key = await findApiKey(relay.db, hashToken(token));
  if (!key) throw unauthorized("The API key is unknown or revoked, or its account has expired.");
  const { id, name, scope: rung, tenant } = key;
  return { type: "key", id, name, rung, tenant, namedAccountId: namedAccount(context) };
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
