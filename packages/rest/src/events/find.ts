import { idBoundary, isId, type Payload, payloadRecord, RelayError } from "@anyhook/core";
import { type EventRow, findEvent, findPayload } from "@anyhook/db";
import { invalid } from "../input/parse.ts";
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

/** The ids of events received from the start, included, to the end, excluded. */
export function idRange(startField: string, startMs: number | undefined, endField: string, endMs: number | undefined) {
  if (startMs !== undefined && endMs !== undefined && endMs < startMs) {
    throw invalid(endField, `is before ${startField}, so the range ends before it starts`);
  }
  return {
    afterId: startMs === undefined ? undefined : idBoundary(startMs),
    beforeId: endMs === undefined ? undefined : idBoundary(endMs),
  };
}
