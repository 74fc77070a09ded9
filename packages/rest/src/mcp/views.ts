import type { z } from "zod";
import type { eventView, fullEventView } from "../events/view.ts";
import { untrusted } from "./untrusted.ts";

export const SHOWN_BODY_CHARS = 20_000;
const SHOWN_HEADERS_CHARS = 4000;
export const SHOWN_DELIVERIES = 10;
export const SHOWN_ATTEMPTS = 5;

export type Event = z.output<typeof eventView>;
export type FullEvent = z.output<typeof fullEventView>;
export type Delivery = FullEvent["deliveries"][number];
export type Attempt = Delivery["attempts"][number];

// Fields are picked by name, so that one added to the API cannot reach a model unmarked.

export function showSummary(event: Event) {
  const { id, appSlug, receivedAt, source, status, signatureValid, deliveryAttempts, outboundStatus } = event;
  const eventType = untrusted(event.eventType);
  const { recovered, outcome, destinationStatus, destinationResponseStatus } = event;
  return {
    ...{ id, appSlug, receivedAt, source, eventType, status, outcome, signatureValid, recovered },
    ...{ deliveryAttempts, outboundStatus, destinationStatus, destinationResponseStatus },
  };
}

export function showAttempt({
  number,
  counted,
  startedAt,
  durationMs,
  responseStatus,
  responseBody,
  error,
  logs,
}: Attempt) {
  const written = { responseBody: untrusted(responseBody), error: untrusted(error) };
  const scriptLog = logs?.length ? untrusted(logs.join("\n")) : undefined;
  return { number, counted, startedAt, durationMs, responseStatus, ...written, scriptLog };
}

function showDelivery({ id, destinationId, status, replay, nextAttemptAt, waitingFor, attempts }: Delivery) {
  return {
    id,
    destinationId,
    status,
    replay,
    nextAttemptAt,
    waitingFor,
    attempts: attempts.slice(-SHOWN_ATTEMPTS).map(showAttempt),
  };
}

export function showInFull(event: FullEvent) {
  // As one text, since the sender chose the names too.
  const headers = Object.entries(event.inboundHeaders).map(([name, value]) => `${name}: ${value}`);
  return {
    ...showSummary(event),
    method: event.method,
    path: untrusted(event.path),
    query: untrusted(event.query),
    inboundHeaders: untrusted(headers.join("\n"), SHOWN_HEADERS_CHARS),
    inboundBody: untrusted(event.inboundBody, SHOWN_BODY_CHARS),
    bodyBytes: event.bodyBytes,
    duplicates: event.duplicates,
    lastDuplicateAt: event.lastDuplicateAt,
    rejectionReason: untrusted(event.rejectionReason),
    deliveries: event.deliveries.slice(-SHOWN_DELIVERIES).map(showDelivery),
    earlierDeliveries: Math.max(event.deliveries.length - SHOWN_DELIVERIES, 0),
  };
}
