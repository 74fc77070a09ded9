import { Buffer, isUtf8 } from "node:buffer";
import {
  type AttemptDetail,
  attemptRecord,
  attemptRowId,
  checkFailed,
  credentialsOf,
  MIB,
  maskEchoes,
  maskHeaders,
  maskUrl,
  maskUrlsIn,
  type Payload,
  type ScriptTrace,
  UnopenableError,
} from "@anyhook/core";
import {
  type AttemptRow,
  DELIVERY_STATUSES,
  type DeliveryRow,
  EVENT_OUTCOMES,
  EVENT_STATUSES,
  type EventRow,
  type listEvents,
  WAIT_REASONS,
  type WaitingFor,
} from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { reaches } from "../actor.ts";
import type { App } from "../apps/app.ts";
import type { Caller } from "../route.ts";

/** A larger body is left out of its event, and is downloaded instead. */
const MAX_INLINE_BODY_BYTES = MIB;

const eventFields = {
  id: z.string(),
  appSlug: z.string(),
  receivedAt: z.iso.datetime(),
  source: z.string(),
  eventType: z.string().nullable(),
  status: z.enum(EVENT_STATUSES),
  outcome: z
    .enum(EVENT_OUTCOMES)
    .nullable()
    .meta({ description: "What the status success stands for, and otherwise null." }),
  deliveryState: z.enum(["stored", "forwarded"]),
  signatureValid: z.boolean().nullable(),
  test: z.boolean().meta({ description: "Made by the outage drill." }),
  recovered: z.boolean().meta({ description: "It never arrived, and was read from its provider's log." }),
  duplicates: z.int().meta({ description: "How many more copies of it came. None of them was delivered." }),
  lastDuplicateAt: z.iso.datetime().nullable(),
  deliveryAttempts: z.int(),
  outboundUrl: z.string().nullable().meta({ description: "This and the next two describe the latest attempt." }),
  outboundStatus: z.int().nullable(),
  latencyMs: z.int().nullable(),
};

export const eventView = z
  .object({
    ...eventFields,
    destinationStatus: z
      .enum(EVENT_STATUSES)
      .optional()
      .meta({ description: "With destination_id: of its latest delivery." }),
    destinationResponseStatus: z.int().nullable().optional(),
  })
  .meta({ id: "Event" });

export const waitingForView = z
  .object({
    destinationId: z.string(),
    reason: z.enum(WAIT_REASONS),
    nextAttemptAt: z.iso
      .datetime()
      .nullable()
      .meta({ description: "Its own retry, the next probe, or the retry of the event before it." }),
    behindEventId: z.string().nullable().meta({ description: "The event at the head of its order key." }),
  })
  .meta({ id: "WaitingFor" });

export function showWaitingFor(wait: WaitingFor | null): z.input<typeof waitingForView> | null {
  return wait && { ...wait, nextAttemptAt: wait.nextAttemptAt && new Date(wait.nextAttemptAt).toISOString() };
}

export const sentView = z
  .object({
    method: z.string(),
    path: z.string(),
    query: z.string(),
    headers: z.record(z.string(), z.string()).meta({ description: "Without the relay's and the destination's own." }),
    body: z.string(),
    bodyBytes: z.int(),
    truncated: z.boolean().meta({ description: "Whether body is only the first 4 KiB." }),
  })
  .meta({ id: "SentRequest" });

export const deliveryView = z
  .object({
    id: z.string(),
    destinationId: z.string(),
    status: z.enum(DELIVERY_STATUSES),
    replay: z.boolean(),
    nextAttemptAt: z.iso.datetime().nullable(),
    waitingFor: waitingForView.nullable().meta({ description: "Null once it has ended, and during an attempt." }),
    attempts: z.array(
      z.object({
        number: z.int(),
        counted: z.boolean().meta({ description: "False for a probe or an early try, which spends no attempt." }),
        url: z.string().nullable().meta({ description: "The destination's URL at the time." }),
        startedAt: z.iso.datetime(),
        durationMs: z.int(),
        responseStatus: z.int().nullable(),
        responseBody: z.string().nullable(),
        error: z.string().nullable(),
        skipped: z.boolean().meta({ description: "The destination's script chose to send nothing." }),
        scriptFailed: z.boolean().meta({ description: "Its script failed, so nothing was sent. error says why." }),
        logs: z.array(z.string()).nullable().meta({ description: "What its script logged. Null where none ran." }),
        sent: sentView.nullable().meta({ description: "What its script returned, from the rung read." }),
      }),
    ),
  })
  .meta({ id: "Delivery" });

export const fullEventView = z
  .object({
    ...eventFields,
    method: z.string(),
    path: z.string().meta({ description: "What followed the inbound URL, or empty." }),
    query: z.string().meta({ description: "Without the question mark." }),
    inboundHeaders: z.record(z.string(), z.string()),
    inboundBody: z.string().nullable().meta({ description: "Null if binary or over 1 MiB." }),
    bodyBytes: z.int(),
    rejectionReason: z.string().nullable(),
    rejectedFor: z.enum(["signature", "address"]).nullable().meta({ description: "The check that it failed." }),
    batch: z
      .object({ position: z.int(), items: z.int() })
      .nullable()
      .meta({ description: "For an item that was split from a batch: its place there, from 1, and the batch's size." }),
    notSplitReason: z.string().nullable().meta({ description: "Why it is one event although its app had split." }),
    filteredDestinationIds: z.array(z.string()).meta({ description: "Those whose filters kept it out." }),
    deliveries: z.array(deliveryView),
  })
  .meta({ id: "FullEvent" });

/** One damaged attempt must not take the whole page of the log with it. */
function openAttempt(
  { relay, tenant }: Caller,
  { deliveryId, destinationId, number, sealedHex }: AttemptRow,
): AttemptDetail {
  try {
    return attemptRecord.open(
      relay.keyring,
      tenant.id,
      attemptRowId({ deliveryId, destinationId, number }),
      Buffer.from(sealedHex, "hex"),
    );
  } catch (error) {
    if (!(error instanceof UnopenableError)) throw error;
    return { url: null, responseBody: null, error: `This attempt's record cannot be opened: ${error.message}.` };
  }
}

/** A script is given its destination's URL, and may repeat the credentials in it. */
function withoutEchoes({ logs, sent, failed }: ScriptTrace, url: string | null): ScriptTrace {
  const mask = (text: string) => maskEchoes(text, url);
  return {
    failed,
    logs: logs.map(mask),
    sent: sent && {
      ...sent,
      path: mask(sent.path),
      query: mask(sent.query),
      headers: Object.fromEntries(Object.entries(sent.headers).map(([name, value]) => [name, mask(value)])),
      body: mask(sent.body),
    },
  };
}

/** As much of an attempt as the caller may see. */
function attemptFor(caller: Caller, { isAlert }: EventRow, attempt: AttemptRow): AttemptDetail {
  const detail = openAttempt(caller, attempt);
  if (caller.rights.seesCredentials) return detail;
  const { url, responseBody, error, trace } = detail;
  const reads = reaches(caller.rights.rung, "read");
  // A redirect's address may repeat the event's own path and query, and a script's error any part of it.
  const bare = trace?.failed ? "The script failed." : error?.replace(/ Location: .*/s, "");
  const cause = reads ? error : bare;
  return {
    trace: trace && (reads ? withoutEchoes(trace, url) : { logs: [], failed: trace.failed }),
    url: url && maskUrl(url, isAlert),
    responseBody: reads ? responseBody && maskEchoes(responseBody, url, isAlert) : null,
    error: cause ? maskEchoes(maskUrlsIn(cause, isAlert || !reads), url, isAlert) : null,
  };
}

export function showEvent(caller: Caller, event: EventRow): z.input<typeof eventView> {
  const last = event.lastAttempt;
  return {
    id: event.id,
    appSlug: event.appSlug,
    receivedAt: event.receivedAt.toISOString(),
    source: event.source,
    eventType: event.eventType,
    status: event.status,
    outcome: event.status === "success" ? (event.outcome ?? "delivered") : null,
    deliveryState: event.status === "success" && !event.hasDeliveries ? "stored" : "forwarded",
    signatureValid: event.signatureValid,
    test: event.isTest,
    recovered: event.recovered,
    duplicates: event.duplicates?.count ?? 0,
    lastDuplicateAt: event.duplicates && new Date(event.duplicates.lastAt).toISOString(),
    deliveryAttempts: last?.attemptsOfEvent ?? 0,
    outboundUrl: last ? attemptFor(caller, event, last).url : null,
    outboundStatus: last?.responseStatus ?? null,
    latencyMs: last?.durationMs ?? null,
  };
}

export function showListedEvent(
  caller: Caller,
  event: Awaited<ReturnType<typeof listEvents>>[number],
): z.input<typeof eventView> {
  const { destinationStatus, destinationResponse: response } = event;
  if (!destinationStatus) return showEvent(caller, event);
  return {
    ...showEvent(caller, event),
    destinationStatus,
    destinationResponseStatus: response && response > 0 ? response : null,
  };
}

export function showDelivery(caller: Caller, event: EventRow, delivery: DeliveryRow): z.input<typeof deliveryView> {
  return {
    id: delivery.id,
    destinationId: delivery.destinationId,
    status: delivery.status,
    replay: delivery.isReplay,
    nextAttemptAt: delivery.dueAt && new Date(delivery.dueAt).toISOString(),
    waitingFor: showWaitingFor(delivery.waitingFor),
    attempts: delivery.attempts.map((attempt) => {
      const { url, responseBody, error, trace } = attemptFor(caller, event, attempt);
      const { number, counted, startedAt, durationMs, responseStatus, skipped } = attempt;
      return {
        number,
        counted,
        url,
        startedAt: new Date(startedAt).toISOString(),
        durationMs,
        responseStatus,
        responseBody,
        error,
        skipped,
        scriptFailed: trace?.failed ?? false,
        logs: trace?.logs ?? null,
        sent: trace?.sent ?? null,
      };
    }),
  };
}

function inlineText(body: Uint8Array): string | null {
  return body.length <= MAX_INLINE_BODY_BYTES && isUtf8(body) && !body.includes(0)
    ? Buffer.from(body).toString()
    : null;
}

export function showRequest(app: App, event: EventRow, payload: Payload | null) {
  return {
    method: payload?.method ?? "",
    path: payload?.path ?? "",
    query: payload?.query ?? "",
    inboundHeaders: Object.fromEntries(maskHeaders(payload?.headers ?? [], credentialsOf([app]))),
    inboundBody: payload && inlineText(payload.body),
    bodyBytes: event.bodyBytes,
    rejectionReason: payload?.rejection ?? null,
    rejectedFor: payload?.rejection ? checkFailed(payload.rejection) : null,
    batch: payload?.batch ?? null,
    notSplitReason: payload?.notSplit ?? null,
    filteredDestinationIds: event.filteredIds ?? [],
  };
}
