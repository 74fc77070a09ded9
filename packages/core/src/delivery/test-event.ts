import { Buffer } from "node:buffer";
import type { DestinationKind } from "@anyhook/db";
import { newId } from "../ids.ts";
import { KINDS } from "../kinds/index.ts";
import type { Relay } from "../relay.ts";
import type { DestinationConfig, Payload } from "../sealing/records.ts";
import { withHeaders } from "./outbound.ts";
import type { Sender } from "./sender.ts";
import { signatureHeader, standardWebhooksHeaders } from "./signature.ts";

/** Sends one signed event of the relay's own, as an attempt would, and times it. Nothing is stored, and nothing is retried. */
export async function sendTestEvent(
  relay: Relay,
  request: Sender,
  { kind, config: destination }: { kind: DestinationKind; config: DestinationConfig },
  eventType: string,
  timeoutS: number,
) {
  const { send } = KINDS[kind];
  if (!send) throw new Error(`The relay does not send to ${kind} destinations.`);
  const startedAtMs = relay.nowMs();
  const eventId = newId(startedAtMs);
  const body = Buffer.from(JSON.stringify({ type: eventType, test: true }));
  const payload: Payload = {
    method: "POST",
    base: "",
    path: "",
    query: null,
    headers: [["content-type", "application/json"]],
    body,
  };
  const headers = withHeaders(new Map(payload.headers), {
    ...destination.headers,
    "AnyHook-Signature": signatureHeader(destination, body, startedAtMs),
    ...standardWebhooksHeaders(destination, eventId, body, startedAtMs),
    "X-AnyHook-Event-Id": eventId,
    "X-AnyHook-Hops": "1",
    "X-AnyHook-Verified": "false",
    "X-AnyHook-Test": "true",
  });
  const event = { eventId, deliveryId: eventId, eventType, receivedAt: new Date(startedAtMs), orderHash: null };
  const outcome = await send({ event, destination, payload, headers, timeoutS }, relay, request);
  return { ...outcome, durationMs: relay.nowMs() - startedAtMs };
}
