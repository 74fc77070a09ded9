import { findEvent, releaseRejected, scanEvents } from "@anyhook/db";
import { loadBody } from "./bodies/load.ts";
import { sealAlone } from "./bodies/store.ts";
import { pastLimit, RelayError, unavailable } from "./errors.ts";
import { inspectRequest } from "./ingest/inspect-request.ts";
import { KEPT_REJECTED_EVENTS } from "./ingest/rejections.ts";
import { incomingEvents } from "./ingest/split.ts";
import { PLANS } from "./plans.ts";
import { messageOf } from "./provider-input.ts";
import { type Relay, wakeDestinations } from "./relay.ts";
import type { Route } from "./routing.ts";
import { UnopenableError } from "./sealing/keyring.ts";

async function release(relay: Relay, route: Route, id: string): Promise<boolean> {
  const { db, keyring } = relay;
  // A damaged event stays rejected, and does not hold up those after it.
  const body = loadBody(relay, route.tenantId, id).catch((error) =>
    error instanceof UnopenableError ? null : Promise.reject(error),
  );
  const [event, payload] = await Promise.all([findEvent(db, route.tenantId, id), body]);
  if (!event || !payload) return false;

  const receivedAtMs = event.receivedAt.getTime();
  const message = messageOf(payload);
  const verdict = await inspectRequest(route, message, { sender: payload.sender, nowMs: receivedAtMs, stored: true });
  if (verdict.kind === "unavailable") throw unavailable(verdict.reason);
  // Taking every check away verifies nothing, so it releases nothing.
  if (verdict.kind !== "event" || !(verdict.signatureValid || route.config.allowedAddresses)) return false;

  const events = await incomingEvents({ route, arrival: { id, receivedAtMs, payload }, verdict, message });
  const sealed = events.map((each) => sealAlone(keyring, each));
  const outcome = await releaseRejected(db, sealed, PLANS);
  if (outcome?.refusal === "stale_route") {
    throw new RelayError("conflict", "The app changed while its events were being checked.", "Call this again.");
  }
  if (outcome?.refusal) throw pastLimit(outcome.refusal);
  return outcome !== null && outcome.storedId === outcome.eventId;
}

/** Accepts, oldest first, the rejected events that pass this route's secrets and allowed addresses. Returns how many. */
export async function reverify(relay: Relay, route: Route): Promise<number> {
  const rejected = { tenantId: route.tenantId, appId: route.appId, statuses: ["rejected"] as const };
  let released = 0;
  try {
    for (const { id } of (await scanEvents(relay.db, rejected, "oldest", KEPT_REJECTED_EVENTS)).events) {
      if (await release(relay, route, id)) released += 1;
    }
  } finally {
    if (released > 0)
      await wakeDestinations(
        relay,
        route.destinations.map(({ id }) => id),
      );
  }
  return released;
}
