import { idBoundary } from "@anyhook/core";
import type { EventFilter } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireApp } from "../apps/store.ts";
import { eventType, statuses } from "../input/fields.ts";
import { invalid } from "../input/parse.ts";
import { time } from "../input/time.ts";
import type { Caller } from "../route.ts";

/** The ids of events received from the start, included, to the end, excluded. */
export function idRange(startField: string, startMs: number | undefined, endField: string, endMs: number | undefined) {
  if (startMs !== undefined && endMs !== undefined && endMs < startMs) {
    throw invalid(endField, `is before ${startField}, so the range ends before it starts`);
  }
  return {
    afterId: startMs === undefined ? undefined : idBoundary(startMs),
    beforeId: endMs === undefined ? undefined : idBoundary(endMs),
  };
}

export const filterInput = z.strictObject({
  app_slug: z.string().optional(),
  status: statuses.optional(),
  event_type: eventType.optional(),
  since: time.optional(),
  until: time.optional(),
});

export async function filterOf(caller: Caller, input: z.output<typeof filterInput>): Promise<EventFilter> {
  return {
    ...idRange("since", input.since, "until", input.until),
    tenantId: caller.tenant.id,
    appId: input.app_slug && (await requireApp(caller, input.app_slug)).id,
    statuses: input.status,
    eventType: input.event_type,
  };
}
