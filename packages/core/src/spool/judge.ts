import { findRoute, findVersionAt } from "@anyhook/db";
import type { Message } from "@anyhook/providers";
import type { NewEvent } from "../bodies/store.ts";
import { timeOfId } from "../ids.ts";
import type { Verdict } from "../ingest/incoming-event.ts";
import { inspectRequest } from "../ingest/inspect-request.ts";
import { incomingEvents } from "../ingest/split.ts";
import { messageOf } from "../provider-input.ts";
import type { Relay } from "../relay.ts";
import { openRoute, type StoredRoute } from "../routing.ts";
import { appRecord, type SpooledEvent } from "../sealing/records.ts";
import { HOUR_MS } from "../units.ts";

/** How long an app's replaced secrets are kept. The SQL function `prune_next_app` has the same period. */
const APP_HISTORY_MS = 7 * 24 * HOUR_MS;

/** Why an event cannot leave the spool by itself. */
export class UndrainableError extends Error {}

type Spooling = SpooledEvent["spooling"];

/** By the secrets in force when it arrived, which a stale snapshot may not have had. Null to try again later. */
async function verdictOnArrival(
  relay: Relay,
  route: StoredRoute,
  { spooling, sender }: SpooledEvent,
  message: Message,
  atMs: number,
) {
  const sameApp = route.appId === spooling.appId;
  const pastHistory = relay.nowMs() - atMs > APP_HISTORY_MS;
  if (sameApp && (route.version === spooling.appVersion || pastHistory)) return spooling.verdict;

  const earlier = await findVersionAt(relay.db, route.appId, sameApp ? spooling.appVersion : 0, new Date(atMs));
  if (sameApp && earlier?.version === spooling.appVersion) return spooling.verdict;
  const config = earlier
    ? appRecord.open(relay.keyring, route.tenantId, route.appId, earlier.sealedConfig)
    : route.config;
  const verdict = await inspectRequest({ source: (earlier ?? route).source, config }, message, {
    sender,
    nowMs: atMs,
    stored: true,
  });
  if (verdict.kind === "unavailable") return null;
  if (verdict.kind !== "reply") return verdict;
  const { source, eventType } = spooling.verdict;
  return { kind: "rejected", source, eventType, reason: "It is no event for the app's source." } satisfies Verdict;
}

/** Readies spooled events for the database, under their apps' routes as they are now. It reads each route once. */
export function createJudge(relay: Relay) {
  const routes = new Map<string, StoredRoute | null>();

  async function routeOf({ tenantSlug, appSlug }: Spooling): Promise<StoredRoute | null | undefined> {
    const address = `${tenantSlug}/${appSlug}`;
    if (!routes.has(address)) {
      const row = await findRoute(relay.db, tenantSlug, appSlug);
      routes.set(address, row && openRoute(relay.keyring, row));
    }
    return routes.get(address);
  }

  return async (id: string, spooled: SpooledEvent): Promise<NewEvent[] | null> => {
    const { spooling, ...payload } = spooled;
    const receivedAtMs = timeOfId(id);
    const route = await routeOf(spooling);
    // Not dropped: the app may only be missing from a restored backup, or from the wrong database.
    if (!route || (route.appId !== spooling.appId && route.createdAtMs > receivedAtMs)) {
      throw new UndrainableError("its app no longer exists");
    }
    const message = messageOf(payload);
    const verdict = await verdictOnArrival(relay, route, spooled, message, receivedAtMs);
    if (!verdict) return null;
    if (verdict.kind === "event") await message.readAhead();
    const arrival = { id, receivedAtMs, payload };
    const events = await incomingEvents({ route, arrival, verdict, message });
    for (const event of events) event.acknowledged = true;
    return events;
  };
}
