import { idBoundary, PRUNE_JOB, plansUnder, refreshSnapshot } from "@anyhook/core";
import { countEvents, EVENT_STATUSES, expireTenant, PLAN_NAMES, readUsage } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { visibleApps } from "../apps/store.ts";
import { type Caller, route } from "../route.ts";

const limit = z.int().nullable().meta({ description: "Null is no limit." });

const ofWholeAccount = z.int().nullable().meta({ description: "Null for someone who is limited to some apps." });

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
  stored_bytes: ofWholeAccount,
  replayed_today: ofWholeAccount,
  apps: z.int(),
  expires_at: z.iso.datetime().nullable(),
});

/** Usage is counted for the whole account, so for some of its apps, the stored events are counted instead. */
async function usageOf(caller: Caller) {
  const {
    relay,
    tenant,
    rights: { appIds },
  } = caller;
  if (!appIds) return readUsage(relay.db, tenant.id);
  const today = new Date(relay.nowMs());
  const afterId = idBoundary(Date.UTC(today.getUTCFullYear(), today.getUTCMonth()));
  const statuses = EVENT_STATUSES.filter((status) => status !== "rejected");
  const [counted] = await countEvents(relay.db, { tenantId: tenant.id, appIds, afterId, statuses });
  const apps = (await visibleApps(caller)).length;
  return { eventsThisMonth: counted?.events ?? 0, storedBytes: null, replayedToday: null, apps };
}

export const accountRoutes = [
  route({
    method: "get",
    path: "/usage",
    summary: "Read the plan's limits and how much of each is used",
    access: "monitor",
    responses: { 200: usageView },
    async handle(call) {
      const { tenant } = call;
      const plan = plansUnder(call.relay.settings)[tenant.plan];
      const used = await usageOf(call);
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
    action: "account.delete",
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
