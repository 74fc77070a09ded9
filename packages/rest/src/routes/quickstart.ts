import {
  API_KEY_PREFIX,
  destinationUrl,
  HOUR_MS,
  hashToken,
  newId,
  newTenantSlug,
  type Relay,
  RelayError,
  refreshSnapshot,
} from "@anyhook/core";
import { createTenant, type NewTenant } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { appInput, newApp } from "../apps/app.ts";
import { checkUrl } from "../apps/destination.ts";
import { sealApp } from "../apps/store.ts";
import { inboundUrl } from "../apps/view.ts";
import { auditAppChange } from "../audit/app-changes.ts";
import { bearerToken, notAdmin } from "../identify.ts";
import { clientAddress, enforceRateLimit } from "../rate-limit.ts";
import { type RestContext, route } from "../route.ts";
import { claimUrl, issueClaimToken } from "../sign-in/claim-token.ts";
import { issueKey } from "./api-keys.ts";

function requireOpenSignup({ settings }: Relay, context: RestContext): void {
  // A mistyped admin token must not quietly give an account that expires.
  const token = bearerToken(context);
  if (token && !token.startsWith(API_KEY_PREFIX)) throw notAdmin();
  if (settings.signupOpen) return;
  throw new RelayError(
    "signup_closed",
    "Sign-up is closed on this relay, so a quickstart needs the admin token.",
    'Send "Authorization: Bearer <ANYHOOK_ADMIN_TOKEN>", or set ANYHOOK_SIGNUP=open.',
  );
}

async function enforceHourlyLimit(relay: Relay, context: RestContext): Promise<void> {
  const { quickstartPerHour } = relay.settings;
  if (quickstartPerHour === undefined) return;
  await enforceRateLimit(relay, {
    key: `quickstart ${clientAddress(relay, context)}`,
    uses: quickstartPerHour,
    windowMs: HOUR_MS,
    detail: `One address may make ${quickstartPerHour} quickstarts an hour.`,
    fix: "Add apps to an account that you already have, with POST /apps.",
  });
}

export const quickstartRoute = route({
  method: "post",
  path: "/quickstart",
  summary: "Create an account with one app, with no sign-up",
  access: "public",
  action: "account.create",
  body: appInput
    .pick({ name: true, source: true, provider_secrets: true, provider_options: true })
    .partial()
    .extend({ destination_url: destinationUrl.nullable().optional() }),
  responses: {
    201: z.object({
      inbound_url: z.string(),
      api_key: z.string(),
      claim_url: z.string(),
      expires_at: z.iso.datetime().nullable(),
      app_slug: z.string(),
      signing_secret: z.string().nullable(),
    }),
  },
  async handle({ relay, actor, context, audit, body: { destination_url: url, ...input } }) {
    const { settings } = relay;
    const operator = actor.type === "admin";
    if (!operator) requireOpenSignup(relay, context);
    if (typeof url === "string") checkUrl(relay, url, "destination_url");

    const nowMs = relay.nowMs();
    const expiresAt = operator ? null : new Date(nowMs + settings.quickstartTtlMs);
    const claimToken = issueClaimToken(expiresAt);
    const tenant: NewTenant = {
      id: newId(nowMs),
      slug: newTenantSlug(),
      plan: operator ? "scale" : settings.defaultPlan,
      claimTokenHash: hashToken(claimToken),
      createdAt: new Date(nowMs),
      expiresAt,
    };
    const name = input.name ?? input.source ?? "webhooks";
    const app = newApp(relay, tenant, { ...input, name, destinations: url ? [{ url }] : [] });
    const key = issueKey(relay, { tenantId: tenant.id, name: "quickstart", scope: "write" });

    // Counted after every other check, so that a refused request does not use up the limit.
    if (!operator) await enforceHourlyLimit(relay, context);
    await audit.begin(tenant.id);
    await createTenant(relay.db, tenant, key.row, sealApp(relay, app));
    audit.made({ id: tenant.id });
    auditAppChange(audit, undefined, app);
    await refreshSnapshot(relay, tenant.slug);
    relay.log.info({ tenantId: tenant.id, plan: tenant.plan }, "account created");

    return [
      201,
      {
        inbound_url: inboundUrl(relay, tenant.slug, app.slug),
        api_key: key.apiKey,
        claim_url: claimUrl(settings, claimToken),
        expires_at: tenant.expiresAt?.toISOString() ?? null,
        app_slug: app.slug,
        signing_secret: app.destinations[0]?.config.secret ?? null,
      },
    ];
  },
});
