import { PLANS, PRUNE_JOB, refreshSnapshot } from "@anyhook/core";
import { expireTenant, PLAN_NAMES, readUsage } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { route } from "../route.ts";

const limit = z.int().nullable().meta({ description: "Null is no limit." });

export const usageView = z.object({
  plan: z.enum(PLAN_NAMES),
  limits: z.object({
    attempts: z.int(),
    retention_days: z.int(),
    max_timeout_s: z.int(),
    apps: z.int(),
    destinations_per_app: z.int(),
    events_per_month: limit,
    stored_bytes: limit,
    replayed_per_day: limit,
  }),
  events_this_month: z.int(),
  stored_bytes: z.int(),
  replayed_today: z.int(),
  apps: z.int(),
  expires_at: z.iso.datetime().nullable(),
});

export const accountRoutes = [
  route({
    method: "get",
    path: "/usage",
    summary: "Read the plan's limits and how much of each is used",
    access: "read",
    responses: { 200: usageView },
    async handle({ relay, tenant }) {
      const plan = PLANS[tenant.plan];
      const used = await readUsage(relay.db, tenant.id);
      const limits = {
        attempts: plan.attempts,
        retention_days: plan.retentionDays,
        max_timeout_s: plan.maxTimeoutS,
        apps: plan.apps,
        destinations_per_app: plan.destinationsPerApp,
        events_per_month: plan.eventsPerMonth,
        stored_bytes: plan.storedBytes,
        replayed_per_day: plan.replayedPerDay,
      };
      return [
        200,
        {
          plan: tenant.plan,
          limits,
          events_this_month: used.eventsThisMonth,
          stored_bytes: used.storedBytes,
          replayed_today: used.replayedToday,
          apps: used.apps,
          expires_at: tenant.expiresAt?.toISOString() ?? null,
        },
      ];
    },
  }),

  route({
    method: "delete",
    path: "/account",
    summary: "Delete the account with all its apps, events and keys",
    access: "write",
    responses: { 204: null },
    async handle({ relay, tenant }) {
      await expireTenant(relay.db, tenant.id);
      await refreshSnapshot(relay, tenant.slug);
      await relay.wake([PRUNE_JOB]);
      relay.log.info({ tenantId: tenant.id }, "account deleted");
      return [204, null];
    },
  }),
];
