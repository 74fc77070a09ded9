import { accountSuspended, RateLimiter, type Relay, RelayError } from "@anyhook/core";
import type { TenantRow } from "@anyhook/db";
import { type Actor, type KeyActor, LADDER, type Rung, reaches, rungOf, type Standing } from "./actor.ts";
import { notAdmin, notSignedIn, unauthorized } from "./identify.ts";
import type { Route } from "./route.ts";

const apiCalls = new RateLimiter("API calls", "api_rate");

type Rule = Pick<Route, "access" | "alsoFor" | "wholeAccount">;

function chooseAccount<Account extends { tenant: TenantRow }>(accounts: Account[], id: string | undefined): Account {
  const listed = "GET /session lists your accounts.";
  if (!id && accounts.length > 1) {
    throw new RelayError("invalid_request", "X-AnyHook-Account is required, as you have several accounts.", listed);
  }
  const account = accounts.find(({ tenant }) => !id || tenant.id === id);
  if (account) return account;
  throw id
    ? new RelayError("not_found", "X-AnyHook-Account names no account of yours.", listed)
    : new RelayError(
        "not_found",
        "You have not claimed an endpoint.",
        "Open the claim_url of a quickstart, or an invitation.",
      );
}

function standingOf(actor: Actor, forModel: boolean): Standing {
  if (actor.type !== "key" && actor.type !== "person") {
    throw unauthorized("The request has no API key.", 'Send the header "Authorization: Bearer ahk_live_…".');
  }
  const accounts: Pick<KeyActor, "tenant" | "rung" | "appIds">[] =
    actor.type === "key" ? [actor] : actor.accounts.map((account) => ({ ...account, rung: rungOf(account.role) }));
  const { tenant, rung, appIds } = chooseAccount(accounts, actor.namedAccountId);
  return { actor, tenant, rights: { rung, appIds, seesCredentials: !forModel && reaches(rung, "configure") } };
}

/** `what` begins a sentence, such as "Searching bodies". */
export function tooLow({ actor, rights }: Standing, needed: Rung, what = "This", lower?: Rule["alsoFor"]): RelayError {
  const exception = lower ? ` ("${lower.rung}" may only ${lower.to})` : "";
  if (actor.type === "person") {
    const detail = `${what} needs the role "${needed === "write" ? "owner" : needed}"${exception}, and yours is "${rights.rung}".`;
    return new RelayError("forbidden", detail, "Ask an owner of the account.");
  }
  // Nobody should be sent for more rights than their task needs.
  const least = lower && !reaches(rights.rung, lower.rung) ? `"${lower.rung}" for that, and otherwise ` : "";
  return new RelayError(
    rights.rung === "read" ? "read_only_key" : "forbidden",
    `${what} needs the scope "${needed}"${exception}, and this key's is "${rights.rung}".`,
    `Use a key whose scope is ${least}"${needed}"${needed === "write" ? "" : ' or higher, such as "write"'}.`,
  );
}

/** For a part of a route's work that needs more than the route does. */
export function requireRung(standing: Standing, needed: Rung, what: string): void {
  if (!reaches(standing.rights.rung, needed)) throw tooLow(standing, needed, what);
}

export function belowRoute(standing: Standing, { access, alsoFor }: Rule): RelayError {
  return tooLow(standing, access as Rung, "This", alsoFor);
}

/** Whatever finds an app, or something of an app's, treats it as absent where this is false. */
export const seesApp = ({ rights }: Standing, appId: string | null) =>
  rights.appIds === null || (appId !== null && rights.appIds.includes(appId));

/** `what` begins a sentence. */
export function requireWholeAccount({ actor, rights }: Standing, what = "This"): void {
  if (!rights.appIds) return;
  const who = actor.type === "key" ? "this key is" : "you are";
  const detail = `${what} concerns the whole account, and ${who} limited to some of its apps.`;
  throw new RelayError("forbidden", detail, "It needs a key or a member with no such limit.");
}

function admit(relay: Relay, standing: Standing, rule: Rule): Standing {
  const { tenant, rights } = standing;
  if (!reaches(rights.rung, rule.alsoFor?.rung ?? (rule.access as Rung))) throw belowRoute(standing, rule);
  if (rule.wholeAccount) requireWholeAccount(standing);
  if (tenant.suspendedAt) throw accountSuspended();
  apiCalls.take(tenant.id, relay.settings.apiPerS, relay.nowMs());
  return standing;
}

function requireAdmin({ settings }: Relay, actor: Actor): void {
  if (!settings.adminToken) {
    throw new RelayError("not_found", "The admin API is off.", "Start the relay with ANYHOOK_ADMIN_TOKEN set.");
  }
  if (actor.type !== "admin") throw notAdmin("The request has no admin token.");
}

/** Refuses an actor whom the rule keeps out. For a rung, it counts the call towards the account's rate, and gives the standing. */
export function authorize(relay: Relay, actor: Actor, rule: Rule, forModel = false): Standing | undefined {
  switch (rule.access) {
    case "public":
      return;
    case "admin":
      requireAdmin(relay, actor);
      return;
    case "session":
      if (actor.type !== "person") throw notSignedIn();
      return;
    default:
      if (!LADDER.includes(rule.access)) throw new Error("A route does not say whom it is for.");
      return admit(relay, standingOf(actor, forModel), rule);
  }
}
