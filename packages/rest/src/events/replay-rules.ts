import { PLANS, RelayError } from "@anyhook/core";
import { countReplays } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import { requireDestination } from "../apps/store.ts";
import type { Caller } from "../route.ts";

export const onlyUndelivered = z
  .boolean()
  .optional()
  .meta({ description: "Skips each destination that has already accepted the event." });

/** Refuses a replay that would have nowhere to go. */
export function requireReplayTarget(app: App, destinationId?: string): void {
  if (destinationId !== undefined) requireDestination(app, destinationId);
  if (app.destinations.length === 0) {
    throw new RelayError("no_destination", "The app has no destination to send to.", "Add one, then replay.");
  }
}

/** Counts events toward the plan's replays for today, or refuses them all. */
export async function reserveReplays({ relay, tenant }: Caller, events: number): Promise<void> {
  const limit = PLANS[tenant.plan].replayedPerDay;
  if (events === 0 || (await countReplays(relay.db, tenant.id, events, limit))) return;
  throw new RelayError(
    "quota_exceeded",
    `The ${tenant.plan} plan replays ${limit} events a day (UTC), and ${events} more would pass that.`,
    "Replay fewer, or wait for the next day. GET /usage shows today's count.",
  );
}

export async function returnReplays({ relay, tenant }: Caller, events: number): Promise<void> {
  if (events > 0) await countReplays(relay.db, tenant.id, -events, null);
}
