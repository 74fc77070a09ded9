import { after, forecast, opensBodies, type Route, type Selection } from "@anyhook/core";
import { z } from "@hono/zod-openapi";
import { id } from "../input/fields.ts";
import { invalid } from "../input/parse.ts";
import type { Caller } from "../route.ts";

const MAX_UNREAD_IDS = 100;

export const dryRunFields = {
  dry_run: z.boolean().optional(),
  cursor: id.optional().meta({ description: "The next_cursor of the dry run before. Add the two counts together." }),
};
export const dryRunView = z.object({
  matched: z.int(),
  exact: z.boolean().meta({ description: "False where there was no time to open every body." }),
  next_cursor: z
    .string()
    .optional()
    .meta({ description: "Present where older events have been left out of the counts." }),
  unread: z
    .int()
    .optional()
    .meta({ description: "Present where q or filter could not read some bodies, whose events are left out." }),
  unread_ids: z
    .array(z.string())
    .optional()
    .meta({ description: `The first ${MAX_UNREAD_IDS} of those events.` }),
});

export function requireNoCursor({ cursor }: { cursor?: string }): void {
  if (cursor)
    throw invalid("cursor", "is only for a dry run", "Leave it out: the job goes through the whole selection.");
}

/**
 * A search counts what it has time for, and gives a cursor. Any other selection is counted whole, though the
 * destinations' filters are applied only to as many events as there is time to open.
 */
export async function dryRun({ relay }: Caller, selection: Selection, from: string | undefined, route?: Route) {
  const isSearch = opensBodies(selection);
  const { events, deliveries, cursor, unreadIds } = await forecast(relay, after(selection, from), {
    route,
    upperBound: !isSearch,
  });
  return {
    matched: events,
    exact: cursor === null,
    next_cursor: (isSearch && cursor) || undefined,
    ...(unreadIds.length > 0 && { unread: unreadIds.length, unread_ids: unreadIds.slice(0, MAX_UNREAD_IDS) }),
    deliveries,
  };
}
