// An event's stored request. Only this file and packages/db/functions/bodies know how one is kept.
import { readBodies } from "@anyhook/db";
import type { Relay } from "./relay.ts";
import type { Keyring } from "./sealing/keyring.ts";
import { type Payload, requestFormat } from "./sealing/records.ts";

const payloadRecord = requestFormat<Payload>("payload");

/** What `accept` stores for an event. */
export function sealBody(keyring: Keyring, tenantId: string, eventId: string, payload: Payload): Uint8Array {
  return payloadRecord.seal(keyring, tenantId, eventId, payload);
}

/** Throws `UnopenableError` if the body is damaged or missing, or its key is. */
export function openBody(keyring: Keyring, tenantId: string, eventId: string, sealed: Uint8Array | null): Payload {
  return payloadRecord.open(keyring, tenantId, eventId, sealed ?? new Uint8Array());
}

/** Reads several bodies with one statement. The function that it returns opens one of them, as `openBody` does. */
export async function loadBodies({ db, keyring }: Relay, tenantId: string, events: { id: string }[]) {
  const sealed = await readBodies(
    db,
    events.map(({ id }) => id),
  );
  return (eventId: string) => openBody(keyring, tenantId, eventId, sealed.get(eventId) ?? null);
}

/** Null where the event has been erased. */
export async function loadBody({ db, keyring }: Relay, tenantId: string, eventId: string): Promise<Payload | null> {
  const sealed = (await readBodies(db, [eventId])).get(eventId);
  return sealed ? openBody(keyring, tenantId, eventId, sealed) : null;
}

/** The first events whose bodies fit, and always at least one. */
export function withinBytes<Event extends { bodyBytes: number }>(events: Event[], maxBytes: number): Event[] {
  let bytes = 0;
  return events.filter(({ bodyBytes }, index) => {
    bytes += bodyBytes;
    return index === 0 || bytes <= maxBytes;
  });
}
