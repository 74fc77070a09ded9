import { accountSuspended, hashToken, RateLimiter, type Relay, RelayError, sameToken } from "@anyhook/core";
import { findApiKey, type KeyScope, type TenantRow } from "@anyhook/db";
import type { Person } from "@anyhook/db/queries/people";
import type { Access, RestContext } from "./route.ts";
import { refuseForeignOrigin } from "./sign-in/origin.ts";
import { sessionToken, signedInPerson } from "./sign-in/session.ts";

const apiCalls = new RateLimiter("API calls", "api_rate");

export function bearerToken(context: RestContext): string | undefined {
  return /^Bearer\s+(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
}

export function unauthorized(detail: string, fix?: string): RelayError {
  return new RelayError("unauthorized", detail, fix, { "www-authenticate": "Bearer" });
}

async function tenantOfKey(relay: Relay, token: string, needed: KeyScope): Promise<TenantRow> {
  const key = await findApiKey(relay.db, hashToken(token));
  if (!key) throw unauthorized("The API key is unknown or revoked, or its account has expired.");
  if (needed === "write" && key.scope === "read") {
    throw new RelayError("read_only_key", "This key may only read.", 'Use a key whose scope is "write".');
  }
  return key.tenant;
}

export async function authenticatePerson(relay: Relay, context: RestContext): Promise<Person> {
  const person = await signedInPerson(relay, context);
  if (!person) throw unauthorized("Nobody is signed in, or the session has ended.", "Sign in first.");
  if (!["GET", "HEAD"].includes(context.req.method)) refuseForeignOrigin(relay.settings, context);
  return person;
}

function chooseAccount(tenants: TenantRow[], context: RestContext): TenantRow {
  const id = context.req.header("x-anyhook-account")?.toLowerCase();
  const listed = "GET /session lists your accounts.";
  if (!id && tenants.length > 1) {
    throw new RelayError("invalid_request", "X-AnyHook-Account is required, as you have several accounts.", listed);
  }
  const tenant = tenants.find((each) => !id || each.id === id);
  if (tenant) return tenant;
  throw id
    ? new RelayError("not_found", "X-AnyHook-Account names no account of yours.", listed)
    : new RelayError("not_found", "You have not claimed an endpoint.", "Open the claim_url of a quickstart.");
}

/** The accounts that a request may act on: its key's or, where it has no key, those of whoever is signed in. */
async function tenantsOf(relay: Relay, context: RestContext, needed: KeyScope): Promise<TenantRow[]> {
  const token = bearerToken(context);
  if (token) return [await tenantOfKey(relay, token, needed)];
  if (sessionToken(relay, context)) return (await authenticatePerson(relay, context)).accounts.map((it) => it.tenant);
  throw unauthorized("The request has no API key.", 'Send the header "Authorization: Bearer ahk_live_…".');
}

function requireAdmin({ settings: { adminToken } }: Relay, context: RestContext): void {
  if (!adminToken) {
    throw new RelayError("not_found", "The admin API is off.", "Start the relay with ANYHOOK_ADMIN_TOKEN set.");
  }
  const token = bearerToken(context);
  if (token && sameToken(token, adminToken)) return;
  throw unauthorized(
    token ? "The token is not this relay's admin token." : "The request has no admin token.",
    'Send "Authorization: Bearer <ANYHOOK_ADMIN_TOKEN>".',
  );
}

/** Checks a request against its route's access, and gives what the handler is to know about the caller. */
export async function authenticate(
  relay: Relay,
  context: RestContext,
  access: Access,
): Promise<{ tenant?: TenantRow; person?: Person }> {
  if (access === "admin") requireAdmin(relay, context);
  if (access === "admin" || access === "public") return {};
  if (access === "session") return { person: await authenticatePerson(relay, context) };
  const tenant = chooseAccount(await tenantsOf(relay, context, access), context);
  if (tenant.suspendedAt) throw accountSuspended();
  apiCalls.take(tenant.id, relay.settings.apiPerS, relay.nowMs());
  return { tenant };
}
