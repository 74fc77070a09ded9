import {
  advanceReplay,
  byteaText,
  eventSizes,
  findPayloads,
  findRouteById,
  type Routing,
  unfinishedReplays,
} from "@anyhook/db";
import { PLANS } from "./plans.ts";
import { messageOf } from "./provider-input.ts";
import { type Relay, type Work, wakeDestinations } from "./relay.ts";
import { hasRules, openRoute, type Route, routeEvent } from "./routing.ts";
import { UnopenableError } from "./sealing/keyring.ts";
import { payloadRecord } from "./sealing/records.ts";
import { MIB } from "./units.ts";

/** A replay has at most this many deliveries waiting, so that live events never queue behind all of it. */
const REPLAY_WINDOW_DELIVERIES = 256;
/** One step looks at no more, however few of them match. */
const REPLAY_SCAN_EVENTS = 5000;
/** For each account. */
export const MAX_RUNNING_REPLAYS = 20;
/** The bodies that one step opens in order to apply filters. */
const ROUTING_BYTES = 4 * MIB;

function destinationsOf(
  { keyring }: Relay,
  route: Route,
  event: { id: string; source: string; eventType: string | null },
  sealed: Uint8Array,
) {
  try {
    const payload = payloadRecord.open(keyring, route.tenantId, event.id, sealed);
    const { destinationIds, orderHashes } = routeEvent(route, event, messageOf(payload));
    return destinationIds.map((id, index) => [id, orderHashes?.[index] ? byteaText(orderHashes[index]) : null]);
  } catch (error) {
    // It goes on, so that its attempt can say what is wrong.
    if (error instanceof UnopenableError) return route.destinations.map(({ id }) => [id, null]);
    throw error;
  }
}

/**
 * Applies today's filters and order keys to the oldest of these events, as many as fit a bounded number of
 * bytes. Undefined where the app has no such rules, and all of them can go as they are.
 */
export async function routeStored(relay: Relay, route: Route, eventIds: string[]): Promise<Routing | undefined> {
  if (!route.destinations.some(({ rules }) => hasRules(rules))) return undefined;
  const events = withinBytes(await eventSizes(relay.db, eventIds), ROUTING_BYTES);
  const payloads = await findPayloads(
    relay.db,
    events.map(({ id }) => id),
  );
  const routed = events.map((event) => {
    const destinations = destinationsOf(relay, route, event, payloads.get(event.id) ?? new Uint8Array());
    return [event.id, Object.fromEntries(destinations)];
  });
  return { version: route.version, events: Object.fromEntries(routed) };
}

/** The first events whose bodies fit, and always at least one. */
export function withinBytes<Event extends { bodyBytes: number }>(events: Event[], maxBytes: number): Event[] {
  let bytes = 0;
  return events.filter(({ bodyBytes }, index) => {
    bytes += bodyBytes;
    return index === 0 || bytes <= maxBytes;
  });
}

/** One bounded step of a range replay. True if another should follow at once, before its deliveries would wake one. */
export async function stepReplay(relay: Relay, id: string): Promise<boolean> {
  const bounds = { windowDeliveries: REPLAY_WINDOW_DELIVERIES, maxScanned: REPLAY_SCAN_EVENTS, quotas: PLANS };
  let step = await advanceReplay(relay.db, id, bounds);
  if (step?.unroutedIds.length) {
    const row = await findRouteById(relay.db, step.appId);
    const routing = row ? await routeStored(relay, openRoute(relay.keyring, row), step.unroutedIds) : undefined;
    step = await advanceReplay(relay.db, id, { ...bounds, routing });
  }
  if (!step) return false;
  await wakeDestinations(relay, step.destinationIds);
  return step.more || step.unroutedIds.length > 0;
}

/** The range replays that move on when these deliveries start or end. */
export function replaysBehind(leases: { replayId: string | null; attemptsSpent: number }[]): Work[] {
  const ids = leases.flatMap(({ replayId, attemptsSpent }) => (replayId && attemptsSpent === 0 ? [replayId] : []));
  return [...new Set(ids)].map((id) => ({ kind: "replay", id }));
}

/** For when deliveries end without an attempt, which is what would have woken their replay. */
export async function wakeReplaysOf(relay: Relay, tenantId: string): Promise<void> {
  const ids = await unfinishedReplays(relay.db, MAX_RUNNING_REPLAYS, tenantId);
  await relay.wake(ids.map((id) => ({ kind: "replay", id })));
}
