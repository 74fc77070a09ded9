import { isId, type Payload, payloadRecord, RelayError } from "@anyhook/core";
import { type EventRow, findEvent, findPayload } from "@anyhook/db";
import type { Caller } from "../route.ts";

const noSuchEvent = () => new RelayError("not_found", "This account has no such event.");

export async function requireEvent({ relay, tenant }: Caller, id: string): Promise<EventRow> {
  const event = isId(id) && (await findEvent(relay.db, tenant.id, id));
  if (!event) throw noSuchEvent();
  return event;
}

export async function requirePayload({ relay }: Caller, event: EventRow): Promise<Payload> {
  const sealed = await findPayload(relay.db, event.id);
  if (!sealed) throw noSuchEvent();
  return payloadRecord.open(relay.keyring, event.tenantId, event.id, sealed);
}
