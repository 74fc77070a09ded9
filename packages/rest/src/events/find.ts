import { BucketError, isId, loadBody, type Payload, purgeEvent, RelayError, UnopenableError } from "@anyhook/core";
import { type EventRow, findEvent, findEventWithDeliveries } from "@anyhook/db";
import { seesApp } from "../authorize.ts";
import type { Caller } from "../route.ts";

const MAX_SHOWN_DELIVERIES = 500;
const MAX_SHOWN_ATTEMPTS = 100;

const noSuchEvent = () => new RelayError("not_found", "This account has no such event.");

export async function requireEvent(caller: Caller, id: string): Promise<EventRow> {
  const event = isId(id) && (await findEvent(caller.relay.db, caller.tenant.id, id));
  if (!event || !seesApp(caller, event.appId)) throw noSuchEvent();
  return event;
}

export async function requirePayload({ relay }: Caller, event: EventRow): Promise<Payload> {
  const payload = await loadBody(relay, event.tenantId, event.id);
  if (!payload) throw noSuchEvent();
  return payload;
}

/** An erasure is answered with success only once the blocks that held its event have been rewritten. */
export async function requireBytesGone({ relay }: Caller, event: EventRow): Promise<void> {
  const isGone = await purgeEvent(relay, event).catch((error) =>
    error instanceof BucketError ? false : Promise.reject(error),
  );
  if (isGone) return;
  throw new RelayError(
    "unavailable",
    "The event is erased and cannot be read, but its sealed bytes could not be removed from storage yet.",
    "Do not send this again. The relay keeps trying, and its log has the cause.",
  );
}

/** A damaged request must not hide its event, whose attempts say what is wrong. */
export function unopenableAsNull(error: unknown): null {
  if (error instanceof UnopenableError) return null;
  throw error;
}

export async function requireEventWithDeliveries(caller: Caller, id: string) {
  const { relay, tenant } = caller;
  const event =
    isId(id) && (await findEventWithDeliveries(relay.db, tenant.id, id, MAX_SHOWN_DELIVERIES, MAX_SHOWN_ATTEMPTS));
  if (!event || !seesApp(caller, event.appId)) throw noSuchEvent();
  return event;
}
