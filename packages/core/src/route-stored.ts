import { byteaText, eventSizes, type Routing } from "@anyhook/db";
import { loadBodies } from "./bodies/load.ts";
import { messageOf } from "./provider-input.ts";
import type { Relay } from "./relay.ts";
import { hasRules, type Route, routeEvent } from "./routing.ts";
import { unlessUnopenable } from "./sealing/keyring.ts";
import type { Payload } from "./sealing/records.ts";
import { MIB } from "./units.ts";

/** The bodies that one call opens in order to apply filters. */
const ROUTING_BYTES = 4 * MIB;

function destinationsOf(route: Route, event: { source: string; eventType: string | null }, payload: Payload | null) {
  // An event that does not open goes on, so that its attempt can say what is wrong.
  if (!payload) return route.destinations.map(({ id }) => [id, null]);
  const { destinationIds, orderHashes } = routeEvent(route, event, messageOf(payload));
  return destinationIds.map((id, index) => [id, orderHashes?.[index] ? byteaText(orderHashes[index]) : null]);
}

/**
 * Applies today's filters and order keys to the oldest of these events, as many as fit a bounded number of
 * bytes. Undefined where the app has no such rules, and all of them can go as they are.
 */
export async function routeStored(relay: Relay, route: Route, eventIds: string[]): Promise<Routing | undefined> {
  if (!route.destinations.some(({ rules }) => hasRules(rules))) return undefined;
  const { events, open } = await loadBodies(relay, route.tenantId, await eventSizes(relay.db, eventIds), ROUTING_BYTES);
  const routed = events.map((event) => {
    const payload = unlessUnopenable(() => open(event.id));
    return [event.id, Object.fromEntries(destinationsOf(route, event, payload))];
  });
  return { version: route.version, events: Object.fromEntries(routed) };
}
