import { type DestinationHealth, HEALTH_STATES } from "@anyhook/db";
import { z } from "@hono/zod-openapi";

export const healthView = z
  .object({
    id: z.string(),
    state: z.enum(HEALTH_STATES),
    failuresInARow: z.int(),
    backlog: z.int(),
    oldestWaitingAt: z.iso.datetime().nullable(),
    oldestWaitingEventId: z.string().nullable(),
    nextProbeAt: z.iso.datetime().nullable(),
  })
  .meta({ id: "DestinationHealth" });

export function showHealth(health: DestinationHealth): z.input<typeof healthView> {
  const { id, state, failuresInARow, backlog, oldestWaitingAt, oldestWaitingEventId, probeAt } = health;
  return {
    ...{ id, state, failuresInARow, backlog, oldestWaitingEventId },
    oldestWaitingAt: oldestWaitingAt?.toISOString() ?? null,
    nextProbeAt: probeAt?.toISOString() ?? null,
  };
}
