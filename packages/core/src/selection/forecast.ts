// What a replay or an erasure would do, before it starts.
import { countEvents, type ScannedEvent } from "@anyhook/db";
import type { Message } from "@anyhook/providers";
import type { Relay } from "../relay.ts";
import { hasFilters, type Route, routeEvent } from "../routing.ts";
import { after } from "./candidates.ts";
import { opensBodies, type Selection, scan } from "./scan.ts";

export interface Forecast {
  events: number;
  /** For each destination of the route. */
  deliveries: Record<string, number>;
  /** The events older than this one were not opened. */
  cursor: string | null;
  /** Left out, because a search could not read their bodies. */
  unreadIds: string[];
}

/**
 * Counts a selection's events, and the deliveries that replaying them along `route` would make. With `upperBound`,
 * events that there is no time to open are counted as if they passed every filter. Without, they are left out.
 */
export async function forecast(
  relay: Relay,
  selection: Selection,
  { route, upperBound }: { route?: Route; upperBound: boolean },
): Promise<Forecast> {
  const targets = route?.destinations ?? [];
  const deliveries = Object.fromEntries(targets.map(({ id }) => [id, 0]));
  let events = 0;
  function add(count: number, reachedIds: string[], takenBy = targets.map(({ id }) => id)): void {
    const sentTo = takenBy.filter((id) => !reachedIds.includes(id));
    for (const id of sentTo) deliveries[id] = (deliveries[id] ?? 0) + count;
    // An event that every destination lacking it filters out is not undelivered.
    if (sentTo.length > 0 || !selection.lackedBy) events += count;
  }
  async function addUnopened(rest: Selection): Promise<void> {
    for (const group of await countEvents(relay.db, rest)) add(group.events, group.reachedIds);
  }

  if (!opensBodies(selection) && !targets.some(({ rules }) => hasFilters(rules))) {
    await addUnopened(selection);
    return { events, deliveries, cursor: null, unreadIds: [] };
  }
  const withRequest = (event: ScannedEvent, message: Message | null) =>
    add(1, event.reachedIds, route && message ? routeEvent(route, event, message).destinationIds : undefined);
  const { cursor, unreadIds } = await scan(relay, selection, { withRequest });
  if (cursor && upperBound) await addUnopened(after(selection, cursor));
  return { events, deliveries, cursor, unreadIds };
}
