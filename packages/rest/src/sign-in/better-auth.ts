import { faultOf, type Log, type Relay, SECOND_MS, withDeadline } from "@anyhook/core";
import type { Database } from "@anyhook/db";
import { betterAuth } from "better-auth/minimal";
import type { BetterAuthOptions } from "better-auth/types";
import type { RestContext } from "../route.ts";
import { oidcPlugin, providerAway } from "./oidc.ts";
import { browserUrl, trustedOrigins } from "./origin.ts";
import { hashPassword, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS, verifyPassword } from "./password.ts";
import { cookiePrefix, cookieSecret, SESSION_LIFETIME_S, usesHttps } from "./session.ts";
import { createStore, type Progress } from "./store.ts";

const OIDC_DEADLINE_MS = 20 * SECOND_MS;

/** Its messages quote emails, URLs and parameters, so only an error's frames or a provider's code for it are kept. */
function logCause(log: Log, cause: unknown): void {
  const code = (cause as { error?: unknown } | undefined)?.error;
  if (cause instanceof Error) log.warn({ fault: faultOf(cause) }, "sign-in failed");
  else if (typeof code === "string" && /^[a-z_]+$/.test(code)) log.warn({ code }, "a provider refused a sign-in");
}

function optionsFor(relay: Relay, context: RestContext, basePath: string): BetterAuthOptions {
  const { settings } = relay;
  const progress: Progress = { matchedHash: null };
  return {
    baseURL: browserUrl(settings, context) + basePath,
    // Both, so that neither is taken from the environment.
    secret: cookieSecret(relay),
    secrets: [{ version: 1, value: cookieSecret(relay) }],
    database: createStore(relay, progress),
    trustedOrigins: trustedOrigins(settings, context),
    emailAndPassword: {
      enabled: true,
      minPasswordLength: MIN_PASSWORD_CHARS,
      maxPasswordLength: MAX_PASSWORD_CHARS,
      password: {
        hash: hashPassword,
        async verify({ password, hash }) {
          progress.matchedHash = (await verifyPassword(password, hash)) ? hash : null;
          return progress.matchedHash !== null;
        },
      },
    },
    socialProviders: settings.github && {
      github: { ...settings.github, disableImplicitSignUp: true, disableDefaultScope: true, scope: ["user:email"] },
    },
    // The relay does not verify an email at sign-up, so one that matches is no proof of the same person.
    account: { accountLinking: { enabled: false }, updateAccountOnSignIn: false, storeStateStrategy: "cookie" },
    session: { expiresIn: SESSION_LIFETIME_S, disableSessionRefresh: true, cookieCache: { enabled: false } },
    // Limits and addresses are the relay's own work, in rate-limit.ts.
    rateLimit: { enabled: false },
    advanced: {
      ipAddress: { disableIpTracking: true },
      disableOriginCheck: false,
      // True would put `__Secure-` in front of the stricter prefix.
      useSecureCookies: false,
      cookiePrefix: cookiePrefix(settings),
      defaultCookieAttributes: { httpOnly: true, sameSite: "lax", secure: usesHttps(settings), path: "/" },
      database: { validateSchema: false },
    },
    telemetry: { enabled: false },
    logger: { level: "error", log: (_level, _message, cause) => logCause(relay.log, cause) },
    // Otherwise it prints the error, with drizzle's parameters.
    onAPIError: { throw: true, errorURL: `${browserUrl(settings, context)}/dashboard` },
  };
}

/**
 * Hands a checked request to better-auth, which sees no header of the caller's but the cookie. Each request has
 * an instance of its own, since an instance holds promises and Workers may not share those.
 */
export async function callBetterAuth(
  relay: Relay,
  context: RestContext,
  basePath: string,
  target: string,
  body?: object,
): Promise<Response> {
  // It hides some failures of the database, and would report a sign-out that did not happen.
  const failures: unknown[] = [];
  const db: Database = {
    now: () => relay.db.now(),
    query: (text, params) =>
      relay.db.query(text, params).catch((error) => {
        failures.push(error);
        throw error;
      }),
  };

  const url = new URL(browserUrl(relay.settings, context) + basePath + target);
  const headers = {
    "content-type": "application/json",
    origin: url.origin,
    cookie: context.req.header("cookie") ?? "",
  };
  const request = new Request(url, { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) });
  const options = optionsFor({ ...relay, db }, context, basePath);
  // The plugin asks the provider about itself as it starts, which no other way of signing in should wait for.
  const isOidc = url.pathname.endsWith("/callback/oidc") || (body && "provider" in body && body.provider === "oidc");
  const oidc = isOidc ? relay.settings.oidc : undefined;
  const answer = betterAuth({ ...options, plugins: oidc ? [oidcPlugin(oidc)] : [] }).handler(request);
  const response = await (oidc ? withDeadline(answer, OIDC_DEADLINE_MS, providerAway) : answer);
  if (failures.length > 0) throw failures[0];
  // The plugin leaves out a provider that it could not discover.
  if (oidc && response.status === 404) throw providerAway();
  return response;
}
