import { type DestinationHealth, destinationHealth, HEALTH_STATES } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { healthView, showHealth } from "../apps/health.ts";
import { requireApp, visibleApps } from "../apps/store.ts";
import { gaugeText, PROMETHEUS_TYPE, type Sample } from "../prometheus.ts";
import { type Caller, route } from "../route.ts";

async function metricsOf(caller: Caller): Promise<string> {
  const { relay } = caller;
  const apps = await visibleApps(caller);
  const labelsById = new Map(
    apps.flatMap(({ slug, destinations }) =>
      destinations.map(({ id, config }) => [id, { app: slug, destination_id: id, destination: config.name ?? id }]),
    ),
  );
  const rows = await destinationHealth(
    relay.db,
    apps.map(({ id }) => id),
  );
  const each = (sample: (health: DestinationHealth) => number, more = {}) =>
    rows
      .filter(({ id }) => labelsById.has(id))
      .map((health): Sample => [sample(health), { ...labelsById.get(health.id), ...more }]);
  const nowMs = relay.nowMs();
  return [
    gaugeText(
      "destination_backlog",
      "Deliveries that are waiting or in flight.",
      each(({ backlog }) => backlog),
    ),
    gaugeText(
      "destination_oldest_wait_seconds",
      "For how long the oldest of them has waited.",
      each(({ waitingSince }) => Math.max(nowMs - (waitingSince?.getTime() ?? nowMs), 0) / 1000),
    ),
    gaugeText(
      "destination_state",
      "1 for the state that the destination is in, and 0 for the others.",
      HEALTH_STATES.flatMap((state) => each((health) => Number(health.state === state), { state })),
    ),
  ].join("");
}

export const healthRoutes = [
  route({
    method: "get",
    path: "/apps/{slug}/health",
    summary: "Read each destination's state, backlog and oldest waiting event",
    access: "monitor",
    responses: { 200: z.object({ destinations: z.array(healthView) }) },
    async handle(call) {
      const { id } = await requireApp(call, call.params.slug);
      return [200, { destinations: (await destinationHealth(call.relay.db, [id])).map(showHealth) }];
    },
  }),

  route({
    method: "get",
    path: "/metrics",
    summary: "Read every destination's backlog, oldest wait and state, for Prometheus",
    access: "monitor",
    responses: { 200: "text" },
    handle: async (call) => [
      200,
      new Response(await metricsOf(call), { headers: { "content-type": PROMETHEUS_TYPE } }),
    ],
  }),
];
