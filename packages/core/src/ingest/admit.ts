import { type Acceptance, afterRejection, databaseErrorIn, type IncomingEvent, saveOffer } from "@anyhook/db";
import { inspect, type Reply } from "@anyhook/providers";
import { type Answer, pastLimit, unavailable } from "../errors.ts";
import { ALERTING_REJECTIONS, KEPT_REJECTED_BYTES, KEPT_REJECTED_EVENTS } from "../limits.ts";
import { faultOf } from "../log.ts";
import { inboundRequestOf, sourceConfigOf } from "../provider-input.ts";
import { type Relay, wakeDestinations } from "../relay.ts";
import type { Route } from "../routing.ts";
import { offerRecord } from "../sealing/records.ts";
import { type Arrival, incomingEvent } from "./incoming-event.ts";

/** Resolves, once the write is durable, as `acceptEvents` does for one event. */
export type StoreEvent = (event: IncomingEvent, isWanted?: () => boolean) => Promise<Acceptance>;

const answerOf = ({ status, headers = {}, body = "" }: Reply): Answer => ({ status, headers: { ...headers }, body });

/** A pooled connection may have died unnoticed. The id is already fixed, so writing twice is harmless. */
function storeWithRetry(store: StoreEvent, event: IncomingEvent): Promise<Acceptance> {
  return store(event).catch((error) => (databaseErrorIn(error) ? store(event) : Promise.reject(error)));
}

/**
 * Judges an arrival by one version of its route, and stores it if it is an event. Null means that
 * nothing was done, and that the route must be read again.
 */
export async function admit(
  relay: Relay,
  store: StoreEvent,
  arrival: Arrival,
  route: Route,
  routeIsFresh: boolean,
): Promise<Answer | null> {
  const { db, keyring, log } = relay;
  const verdict = await inspect(inboundRequestOf(arrival.payload), sourceConfigOf(route.source, route.config), {
    nowMs: arrival.receivedAtMs,
    fetch: (input, init) => fetch(input, init),
  });

  if (verdict.kind === "reply" || verdict.kind === "unavailable") {
    // No write will check the route's version here.
    if (!routeIsFresh) return null;
    if (verdict.kind === "unavailable") throw unavailable(verdict.reason);
    if (verdict.offeredSecret) {
      const offer = { secret: verdict.offeredSecret, offeredAtMs: arrival.receivedAtMs };
      await saveOffer(db, route.appId, offerRecord.seal(keyring, route.tenantId, route.appId, offer));
    }
    return answerOf(verdict.reply);
  }

  const event = incomingEvent(keyring, route, arrival, verdict);
  const { storedId, refusal } = await storeWithRetry(store, event);
  if (refusal === "stale_route") return null;
  if (refusal) throw pastLimit(refusal);
  const duplicate = storedId !== event.id;
  log.debug({ eventId: storedId, appId: route.appId, kind: verdict.kind, duplicate }, "stored");

  if (verdict.kind === "rejected") {
    const bounds = {
      keptEvents: KEPT_REJECTED_EVENTS,
      keptBytes: KEPT_REJECTED_BYTES,
      alertingRun: ALERTING_REJECTIONS,
    };
    const isIncident = await afterRejection(db, route, bounds).catch((error) =>
      log.warn({ appId: route.appId, fault: faultOf(error) }, "old rejected events were not trimmed"),
    );
    if (isIncident) await relay.wake([{ kind: "alerts" }]);
    return answerOf({ status: 401 });
  }

  // Also for a duplicate: its first try may have been stored and then failed before waking anyone.
  await wakeDestinations(relay, event.destinationIds);
  const answer = answerOf(
    verdict.reply ?? { status: 200, headers: { "content-type": "application/json" }, body: `{"id":"${storedId}"}` },
  );
  answer.headers["X-AnyHook-Event-Id"] = storedId;
  if (duplicate) answer.headers["X-AnyHook-Duplicate"] = "true";
  return answer;
}
