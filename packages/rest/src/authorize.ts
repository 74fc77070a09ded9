import { accountSuspended, RateLimiter, type Relay, RelayError } from "@anyhook/core";
import type { TenantRow } from "@anyhook/db";
import { type Access, type Actor, LADDER, type Rung } from "./actor.ts";
import { notAdmin, notSignedIn, unauthorized } from "./identify.ts";

const apiCalls = new RateLimiter("API calls", "api_rate");

function chooseAccount(accounts: { tenant: TenantRow }[], id: string | undefined): TenantRow {
  const listed = "GET /session lists your accounts.";
  if (!id && accounts.length > 1) {
    throw new RelayError("invalid_request", "X-AnyHook-Account is required, as you have several accounts.", listed);
  }
  const account = accounts.find(({ tenant }) => !id || tenant.id === id);
  if (account) return account.tenant;
  throw id
    ? new RelayError("not_found", "X-AnyHook-Account names no account of yours.", listed)
    : new RelayError("not_found", "You have not claimed an endpoint.", "Open the claim_url of a quickstart.");
}

/** The account that the actor acts on, and their rung in it. A person owns every account that they have claimed. */
function standingOf(actor: Actor): { tenant: TenantRow; rung: Rung } {
  if (actor.type === "key") return { tenant: chooseAccount([actor], actor.namedAccountId), rung: actor.rung };
  if (actor.type === "person") return { tenant: chooseAccount(actor.accounts, actor.namedAccountId), rung: "write" };
  throw unauthorized("The request has no API key.", 'Send the header "Authorization: Bearer ahk_live_…".');
}

function requireRung(relay: Relay, actor: Actor, needed: Rung): TenantRow {
  if (!LADDER.includes(needed)) throw new Error("A route does not say whom it is for.");
  const { tenant, rung } = standingOf(actor);
  if (LADDER.indexOf(rung) < LADDER.indexOf(needed)) {
    throw new RelayError("read_only_key", "This key may only read.", `Use a key whose scope is "${needed}".`);
  }
  if (tenant.suspendedAt) throw accountSuspended();
  apiCalls.take(tenant.id, relay.settings.apiPerS, relay.nowMs());
  return tenant;
}

function requireAdmin({ settings }: Relay, actor: Actor): void {
  if (!settings.adminToken) {
    throw new RelayError("not_found", "The admin API is off.", "Start the relay with ANYHOOK_ADMIN_TOKEN set.");
  }
  if (actor.type !== "admin") throw notAdmin("The request has no admin token.");
}

/** Refuses an actor who lacks `access`. For a rung, it counts the call towards the account's rate, and gives the account. */
export function authorize(relay: Relay, actor: Actor, access: Access): TenantRow | undefined {
  switch (access) {
    case "public":
      return;
    case "admin":
      requireAdmin(relay, actor);
      return;
    case "session":
      if (actor.type !== "person") throw notSignedIn();
      return;
    default:
      return requireRung(relay, actor, access);
  }
}
