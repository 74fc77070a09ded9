import { Buffer } from "node:buffer";
import { createHmac } from "node:crypto";
import { hashToken, type Relay, type Settings, sameToken } from "@anyhook/core";
import { findPerson, type Person } from "@anyhook/db/queries/people";
import { getCookie } from "hono/cookie";
import type { RestContext } from "../route.ts";

/** From sign-in, however much the session is used. */
export const SESSION_LIFETIME_S = 30 * 86_400;

export const usesHttps = ({ publicUrl }: Settings) => publicUrl.startsWith("https:");

/** A browser lets no sibling domain set a cookie whose name begins with `__Host-`. */
export const cookiePrefix = (settings: Settings) => (usesHttps(settings) ? "__Host-anyhook" : "anyhook");
export const sessionCookieName = (settings: Settings) => `${cookiePrefix(settings)}.session_token`;

/** Follows the first encryption key, so a new key signs everyone out. */
export const cookieSecret = ({ keyring }: Relay) => Buffer.from(keyring.fingerprint("sign-in cookies")).toString("hex");

export const hashSessionToken = (token: string) => Buffer.from(hashToken(token)).toString("hex");

/** The token in the cookie that better-auth signed. Read here so that API requests never load that library. */
export function sessionToken(relay: Relay, context: RestContext): string | null {
  const [token, signature] = getCookie(context, sessionCookieName(relay.settings))?.split(".") ?? [];
  if (!token || !signature) return null;
  return sameToken(signature, createHmac("sha256", cookieSecret(relay)).update(token).digest("base64")) ? token : null;
}

export async function signedInPerson(relay: Relay, context: RestContext): Promise<Person | null> {
  const token = sessionToken(relay, context);
  return token === null ? null : findPerson(relay.db, hashSessionToken(token));
}
