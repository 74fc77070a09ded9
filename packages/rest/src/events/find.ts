import { isId, loadBody, type Payload, RelayError, UnopenableError } from "@anyhook/core";
import { type EventRow, findEvent, findEventWithDeliveries } from "@anyhook/db";
import type { Caller } from "../route.ts";

const MAX_SHOWN_DELIVERIES = 500;
const MAX_SHOWN_ATTEMPTS = 100;

const noSuchEvent = () => new RelayError("not_found", "This account has no such event.");

export async function requireEvent({ relay, tenant }: Caller, id: string): Promise<EventRow> {
  const event = isId(id) && (await findEvent(relay.db, tenant.id, id));
  if (!event) throw noSuchEvent();
  return event;
}

export async function requirePayload({ relay }: Caller, event: EventRow): Promise<Payload> {
  const payload = await loadBody(relay, event.tenantId, event.id);
  if (!payload) throw noSuchEvent();
  return payload;
}

/** A damaged request must not hide its event, whose attempts say what is wrong. */
export function unopenableAsNull(error: unknown): null {
  if (error instanceof UnopenableError) return null;
  throw error;
}

export async function requireEventWithDeliveries({ relay, tenant }: Caller, id: string) {
  const event =
    isId(id) && (await findEventWithDeliveries(relay.db, tenant.id, id, MAX_SHOWN_DELIVERIES, MAX_SHOWN_ATTEMPTS));
  if (!event) throw noSuchEvent();
  return event;
}
