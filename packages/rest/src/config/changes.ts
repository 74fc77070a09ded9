import { HOUR_MS, idBoundary, maskUrl, plansUnder } from "@anyhook/core";
import { countEvents, destinationHealth } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import type { App } from "../apps/app.ts";
import type { Destination } from "../apps/destination.ts";
import { destinationChanges, ownChanges } from "../audit/app-changes.ts";
import type { Caller } from "../route.ts";
import { isEmpty } from "./defined-app.ts";
import { nameOf, withDefaults } from "./definition.ts";

export const changeView = z
  .object({
    action: z.enum(["create", "update", "delete"]),
    type: z.enum(["app", "destination", "alert_channel"]),
    name: z.string(),
    fields: z
      .record(z.string(), z.object({ from: z.unknown(), to: z.unknown() }))
      .meta({ description: "Of a secret, it says only that it changed." }),
    failed_deliveries: z.int().optional().meta({ description: "The waiting deliveries that a deletion fails." }),
    deleted_events: z
      .int()
      .optional()
      .meta({ description: "The events that are older than a shortened retention. Each goes once it has ended." }),
  })
  .meta({ id: "Change" });
export type Change = z.input<typeof changeView>;

async function eventsPastRetention({ relay, tenant }: Caller, before: App, after: App): Promise<number | undefined> {
  const { retentionDays: longest } = plansUnder(relay.settings)[tenant.plan];
  const days = after.retentionDays ?? longest;
  if (days >= Math.min(before.retentionDays ?? longest, longest)) return undefined;
  const beforeId = idBoundary(relay.nowMs() - days * 24 * HOUR_MS);
  const groups = await countEvents(relay.db, { tenantId: tenant.id, appIds: [before.id], beforeId });
  return groups.reduce((sum, { events }) => sum + events, 0);
}

/** What became of each destination. */
export async function destinationsChanged(caller: Caller, before: App, after: App): Promise<Change[]> {
  const type = after.builtIn ? "alert_channel" : "destination";
  const label = (one: Destination) => (after.builtIn ? maskUrl(one.config.url ?? "", true) : nameOf(one));
  const saved = after.destinations
    .filter((one) => !before.destinations.includes(one))
    .map((is): Change => {
      const was = before.destinations.find(({ id }) => id === is.id);
      if (was) return { action: "update", type, name: label(is), fields: destinationChanges(after, was, is) };
      const { name, ...options } = destinationChanges(after, withDefaults(caller, is), is);
      const fields = { ...(is.kind !== "http" && { kind: { from: null, to: is.kind } }), ...options };
      return { action: "create", type, name: label(is), fields: after.builtIn ? {} : fields };
    });

  const removed = before.destinations.filter(({ id }) => !after.destinations.some((kept) => kept.id === id));
  const healths = removed.length > 0 ? await destinationHealth(caller.relay.db, [before.id]) : [];
  const deleted = removed.map((was): Change => {
    const backlog = healths.find(({ id }) => id === was.id)?.backlog ?? 0;
    return { action: "delete", type, name: label(was), fields: {}, failed_deliveries: backlog };
  });
  return [...saved, ...deleted];
}

/** The counts are taken now, so this comes before the save. */
export async function appChanged(caller: Caller, before: App, after: App): Promise<Change[]> {
  const own = { type: "app" as const, name: after.slug, fields: ownChanges(before, after) };
  const destinations = await destinationsChanged(caller, before, after);
  if (before.version === 0) return [{ action: "create", ...own }, ...destinations];
  if (isEmpty(own.fields)) return destinations;
  const deleted_events = await eventsPastRetention(caller, before, after);
  return [{ action: "update", ...own, deleted_events }, ...destinations];
}
