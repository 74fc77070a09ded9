// One attempt, top to bottom: open, transform, sign, send, and decide what follows.
import type { AttemptResult, Unsent } from "@anyhook/db";
import { BucketError } from "../bodies/bucket.ts";
import { sendAs } from "../kinds/index.ts";
import type { SignedDelivery } from "../kinds/kind.ts";
import { allowedAttempts, PLANS } from "../plans.ts";
import type { Relay } from "../relay.ts";
import { MissingKeyError, UnopenableError } from "../sealing/keyring.ts";
import type { DestinationConfig, HeldLease, ScriptTrace } from "../sealing/records.ts";
import { parseDuration } from "../settings/duration.ts";
import { type HoldBody, POSTPONED, transform } from "../transform/step.ts";
import { SECOND_MS } from "../units.ts";
import { failure, type Outcome } from "./exchange.ts";
import type { Lease } from "./lease.ts";
import { forwardedPayload, outboundHeaders } from "./outbound.ts";
import { isNeverRetried, retryWaitMs } from "./retry.ts";
import { sealAttempt } from "./seal-attempt.ts";
import type { Sender } from "./sender.ts";

/** The longest wait after an event was out of reach. */
const OUT_OF_REACH_WAIT_MS = 60 * SECOND_MS;
/** An attempt that takes this long marks its destination as slow, so that quick ones need not wait behind it. */
export const SLOW_ATTEMPT_MS = 5 * SECOND_MS;

/** An outcome, with the destination's URL and retry schedule if its settings could be opened. */
export interface Tried extends Outcome {
  destination?: Pick<DestinationConfig, "url" | "retrySchedule" | "noRetryOn">;
  /** The bucket was away, or this process lacks a key that another may have. Neither is the destination's fault. */
  wasOutOfReach?: boolean;
  /** These three come from the destination's script. */
  trace?: ScriptTrace;
  unsent?: Unsent;
  slow?: boolean;
}

/** An attempt that is ready to be sent, with what its record will need. Otherwise, what to record in its place. */
type Prepared =
  { delivery: SignedDelivery; known: Pick<Tried, "destination" | "trace">; openedAtMs: number } | { instead: Tried };

/** Opens, transforms and signs a lease's event. */
export async function prepareAttempt(relay: Relay, lease: Lease, hold: HoldBody): Promise<Prepared> {
  let destination: DestinationConfig | undefined;
  try {
    destination = lease.open.destination();
    if (lease.abandoned) {
      const who = lease.kind === "pull" ? "The client that pulled it" : "The relay";
      return { instead: { destination, ...failure(`${who} stopped during this attempt, as it had twice before.`) } };
    }
    const stored = await lease.open.payload();
    if (!stored) return { instead: { destination, responseStatus: null, responseBody: null, ...POSTPONED } };
    const openedAtMs = relay.nowMs();
    const opened = {
      destination,
      payload: forwardedPayload(destination, stored),
      trace: undefined,
      setHeaders: undefined,
    };
    const made = destination.transform ? await transform(relay, lease, destination.transform, opened, hold) : opened;
    if ("unsent" in made) return { instead: { destination, responseStatus: null, responseBody: null, ...made } };

    const app = made.destination.resign && lease.signatureValid ? lease.open.app() : null;
    const headers = outboundHeaders(lease, made.destination, made.payload, app, relay.nowMs());
    const timeoutS = Math.min(lease.timeoutS, PLANS[lease.plan].maxTimeoutS);
    const delivery = {
      event: lease,
      destination: made.destination,
      payload: made.payload,
      headers,
      setByScript: made.setHeaders,
      timeoutS,
    };
    return { delivery, known: { destination, trace: made.trace }, openedAtMs };
  } catch (error) {
    if (error instanceof BucketError)
      return { instead: { destination, wasOutOfReach: true, ...failure(error.message) } };
    if (!(error instanceof UnopenableError)) throw error;
    relay.log.error({ eventId: lease.eventId, cause: error.message }, "stored data could not be opened");
    const wasOutOfReach = error instanceof MissingKeyError;
    const outcome = failure(`The relay could not open its stored copy: ${error.message}.`);
    return { instead: { destination, wasOutOfReach, ...outcome } };
  }
}

/** Makes the attempt that a lease allows. The caller settles the result. */
export async function attempt(
  relay: Relay,
  request: Sender,
  lease: Lease,
  hold: HoldBody = () => true,
): Promise<AttemptResult> {
  const startedAtMs = relay.nowMs();
  const prepared = await prepareAttempt(relay, lease, hold);
  if ("instead" in prepared) return judgeAttempt(relay, lease, prepared.instead, startedAtMs);
  const tried = Object.assign(prepared.known, await sendAs(lease.kind, prepared.delivery, relay, request));
  // The time that reading took is not the destination's.
  return judgeAttempt(relay, lease, tried, prepared.openedAtMs);
}

/** Decides what follows an attempt: success, a retry and its wait, or failure for good. */
export function judgeAttempt(
  relay: Relay,
  lease: HeldLease & Pick<Lease, "destinationId" | "tenantId" | "plan">,
  outcome: Tried,
  startedAtMs: number,
  endedAtMs = relay.nowMs(),
): AttemptResult {
  const { deliveryId, eventId, destinationId, fence, attemptNumber: number } = lease;
  const { destination, responseStatus, responseBody, error, trace, unsent } = outcome;
  const waitsMs = destination?.retrySchedule?.map((wait) => parseDuration(wait) as number);
  const durationMs = Math.max(endedAtMs - startedAtMs, 0);
  const succeeded = unsent === "skipped" || (responseStatus !== null && responseStatus >= 200 && responseStatus < 300);
  // Such an answer ends even a probe's delivery. It is about this one event, so the breaker does not count it.
  const isFinal = isNeverRetried(destination?.noRetryOn, outcome);
  const counted = (lease.counted || isFinal) && !outcome.wasOutOfReach && unsent !== "postponed";
  const spent = lease.attemptsSpent + 1;
  const allowed = allowedAttempts(PLANS[lease.plan].attempts, destination?.retrySchedule);
  const ends = succeeded || isFinal || (counted && spent >= allowed);
  const scheduleMs = waitsMs ?? relay.settings.retryScheduleMs;
  let retryInMs = counted && !ends ? retryWaitMs(scheduleMs, spent, outcome, endedAtMs) : null;
  if (outcome.wasOutOfReach && lease.counted)
    retryInMs = Math.min(OUT_OF_REACH_WAIT_MS, ...relay.settings.retryScheduleMs);

  const fields = { eventId, deliveryId, destinationId, number, counted, responseStatus, durationMs, retryInMs, unsent };
  if (succeeded || unsent === "postponed") relay.log.debug(fields, unsent ?? "delivered");
  else relay.log.warn(fields, ends ? "delivery failed for good" : "attempt failed");

  // In Node 20, adding fields to a copy of an object takes microseconds.
  return {
    eventId,
    deliveryId,
    destinationId,
    number,
    counted,
    responseStatus,
    durationMs,
    retryInMs,
    unsent,
    fence,
    startedAt: new Date(startedAtMs),
    succeeded,
    slow: outcome.slow === true || durationMs >= SLOW_ATTEMPT_MS,
    sparesBreaker: isFinal || unsent === "script_failed" || outcome.wasOutOfReach || undefined,
    sealed: sealAttempt(relay.keyring, lease.tenantId, fields, {
      url: destination?.url ?? null,
      responseBody,
      error,
      trace,
    }),
  };
}
