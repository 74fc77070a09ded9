import { hashToken, type Relay, RelayError } from "@anyhook/core";
import { claimEndpoint, findClaim, replaceClaimToken } from "@anyhook/db/queries/people";
import { z } from "@hono/zod-openapi";
import { inboundUrl } from "../apps/view.ts";
import { changesBetween } from "../audit/changes.ts";
import { route } from "../route.ts";
import { claimUrl, expiryMsOf, issueClaimToken } from "./claim-token.ts";

export const MAX_ACCOUNTS_PER_PERSON = 100;

const tidy = (token: string) => token.trim().toLowerCase();

function refusal(relay: Relay, token: string, reason: "unknown" | "used" | "expired" | "full"): RelayError {
  const { publicUrl } = relay.settings;
  const startAgain = `Make a new endpoint at ${publicUrl}, and give its URL to the provider.`;
  if (reason === "used") {
    const fix = `If you claimed it, sign in at ${publicUrl}/dashboard. If not, make a new endpoint.`;
    return new RelayError("claim_used", "This endpoint has already been claimed, and a claim link works once.", fix);
  }
  if (reason === "full") {
    const detail = `One person may claim ${MAX_ACCOUNTS_PER_PERSON} endpoints.`;
    return new RelayError("plan_limit", detail, "Delete one of your accounts first.");
  }

  const expiryMs = expiryMsOf(token);
  const lapsed = expiryMs !== null && expiryMs <= relay.nowMs();
  if (lapsed || reason === "expired") {
    const gone = `${lapsed ? "expired" : "was deleted"} before it was claimed, and its events are gone.`;
    // A link that has been replaced is unknown, though its endpoint may have been claimed with the new one.
    const detail =
      reason === "expired" ? `This endpoint ${gone}` : `Unless a newer link was used, this endpoint ${gone}`;
    return new RelayError("claim_expired", detail, startAgain);
  }
  return expiryMs === null
    ? new RelayError("not_found", "This claim link is mistyped or cut short.", "Copy the whole claim_url again.")
    : new RelayError(
        "not_found",
        "This link has been replaced, or its endpoint was deleted or is on another relay.",
        "With the endpoint's API key, get a new link from the dashboard or with `anyhook claim-link`.",
      );
}

/** The account that a token can still claim. Throws the reason when there is none. */
export async function liveClaim(relay: Relay, token: string) {
  const claim = await findClaim(relay.db, hashToken(tidy(token)));
  if (claim?.state === "live") return claim;
  throw refusal(relay, tidy(token), claim?.state ?? "unknown");
}

export const claimRoutes = [
  route({
    method: "post",
    path: "/claim-link",
    summary: "Make a new claim link for an unclaimed account, which replaces the one before",
    access: "write",
    action: "claim_link.replace",
    responses: { 200: z.object({ claim_url: z.string() }) },
    async handle({ relay, tenant }) {
      const token = issueClaimToken(tenant.expiresAt);
      if (!(await replaceClaimToken(relay.db, tenant.id, hashToken(token)))) {
        const fix = `Whoever claimed it can sign in at ${relay.settings.publicUrl}/dashboard.`;
        throw new RelayError("claim_used", "This account has already been claimed.", fix);
      }
      // A claim that was committing at that moment went unseen, and has made the new link useless.
      await liveClaim(relay, token);
      relay.log.info({ tenantId: tenant.id }, "claim link replaced");
      return [200, { claim_url: claimUrl(relay.settings, token) }];
    },
  }),

  route({
    method: "get",
    path: "/claims/{token}",
    summary: "Show the endpoint that a claim link is for",
    access: "public",
    responses: {
      200: z.object({
        inbound_url: z.string().nullable(),
        app_slug: z.string().nullable(),
        expires_at: z.iso.datetime().nullable(),
      }),
    },
    async handle({ relay, params }) {
      const { tenant, appSlug } = await liveClaim(relay, params.token);
      return [
        200,
        {
          inbound_url: appSlug && inboundUrl(relay, tenant.slug, appSlug),
          app_slug: appSlug,
          expires_at: tenant.expiresAt?.toISOString() ?? null,
        },
      ];
    },
  }),

  route({
    method: "post",
    path: "/claims/{token}",
    summary: "Claim an endpoint, so that it no longer expires",
    access: "session",
    action: "account.claim",
    body: z.strictObject({ revoke_keys: z.boolean().default(false) }),
    responses: { 200: z.object({ account_id: z.string(), app_slug: z.string().nullable() }) },
    async handle({ relay, actor, params, body, audit }) {
      // Read first, so that nothing can fail once the token is used.
      const { tenant, appSlug } = await liveClaim(relay, params.token);
      const claim = { tokenHash: tenant.claimTokenHash, userId: actor.id, revokeKeys: body.revoke_keys };
      await audit.begin(tenant.id);
      const outcome = await claimEndpoint(relay.db, claim, MAX_ACCOUNTS_PER_PERSON);
      if (outcome !== "claimed") throw refusal(relay, tidy(params.token), outcome);
      audit.made({ id: tenant.id }, changesBetween({}, body));

      relay.log.info({ tenantId: tenant.id, userId: actor.id, revokedKeys: body.revoke_keys }, "account claimed");
      return [200, { account_id: tenant.id, app_slug: appSlug }];
    },
  }),
];
