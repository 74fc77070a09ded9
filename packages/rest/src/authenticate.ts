import { hashToken, type Relay, RelayError } from "@anyhook/core";
import { findApiKey, type KeyScope, type TenantRow } from "@anyhook/db";
import type { RestContext } from "./route.ts";

export function bearerToken(context: RestContext): string | undefined {
  return /^Bearer\s+(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
}

export function unauthorized(detail: string, fix?: string): RelayError {
  return new RelayError("unauthorized", detail, fix, { "www-authenticate": "Bearer" });
}

export async function authenticate(relay: Relay, context: RestContext, needed: KeyScope): Promise<TenantRow> {
  const token = bearerToken(context);
  if (!token) throw unauthorized("The request has no API key.", 'Send the header "Authorization: Bearer ahk_live_…".');

  const key = await findApiKey(relay.db, hashToken(token));
  if (!key) throw unauthorized("The API key is unknown or revoked, or its account has expired.");
  if (needed === "write" && key.scope === "read") {
    throw new RelayError("read_only_key", "This key may only read.", 'Use a key whose scope is "write".');
  }
  return key.tenant;
}
