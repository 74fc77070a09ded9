import { type AttemptResult, type ClaimRequest, claimDeliveries, type Lease } from "@anyhook/db";
import { FREE_CRASHES, LEASE_GRACE_MS, MISSING_KEY_WAIT_MS, SLOW_ATTEMPT_MS } from "../limits.ts";
import { PLANS } from "../plans.ts";
import type { Relay } from "../relay.ts";
import { MissingKeyError, UnopenableError } from "../sealing/keyring.ts";
import { attemptRecord, attemptRowId, destinationRecord, payloadRecord } from "../sealing/records.ts";
import { parseDuration } from "../settings/duration.ts";
import { practiceOutcome } from "./demonstrations.ts";
import { exchange, failure, type Outcome } from "./exchange.ts";
import { outboundRequest } from "./outbound.ts";
import { retryWaitMs } from "./retry.ts";
import type { Sender } from "./sender.ts";

export function claim(relay: Relay, request: Omit<ClaimRequest, "leaseGraceMs" | "freeCrashes">): Promise<Lease[]> {
  return claimDeliveries(relay.db, { ...request, leaseGraceMs: LEASE_GRACE_MS, freeCrashes: FREE_CRASHES });
}

/** With the destination's own waits between attempts, if it has them. */
type Try = Outcome & { url: string | null; waitsMs?: number[]; lackedKey?: boolean };

async function tryDelivery(relay: Relay, send: Sender, lease: Lease): Promise<Try> {
  const { keyring, settings } = relay;
  const known: Pick<Try, "url" | "waitsMs"> = { url: null };
  try {
    const destination = destinationRecord.open(keyring, lease.tenantId, lease.destinationId, lease.sealedDestination);
    const { url, practiceDownUntilMs } = destination;
    known.url = url;
    known.waitsMs = destination.retrySchedule?.map((wait) => parseDuration(wait) as number);
    if (lease.abandoned)
      return { ...known, ...failure("The relay stopped during this attempt, as it had twice before.") };

    const payload = payloadRecord.open(keyring, lease.tenantId, lease.eventId, lease.sealedPayload ?? new Uint8Array());
    const request = outboundRequest(keyring, lease, destination, payload, relay.nowMs());
    if (practiceDownUntilMs !== undefined) {
      return { ...known, ...practiceOutcome(relay.nowMs() < practiceDownUntilMs) };
    }
    const timeoutS = Math.min(lease.timeoutS, PLANS[lease.plan].maxTimeoutS);
    return { ...known, ...(await exchange(send, settings, request, timeoutS)) };
  } catch (error) {
    if (!(error instanceof UnopenableError)) throw error;
    relay.log.error({ eventId: lease.eventId, cause: error.message }, "stored data could not be opened");
    const lackedKey = error instanceof MissingKeyError;
    return { ...known, lackedKey, ...failure(`The relay could not open its stored copy: ${error.message}.`) };
  }
}

/** Makes the attempt that a lease allows, and decides what follows. The caller settles the result. */
export async function attempt(relay: Relay, send: Sender, lease: Lease): Promise<AttemptResult> {
  const { deliveryId, eventId, destinationId, fence, attemptNumber: number } = lease;
  const startedAtMs = relay.nowMs();
  const outcome = await tryDelivery(relay, send, lease);
  const endedAtMs = relay.nowMs();

  const { url, responseStatus, responseBody, error } = outcome;
  const durationMs = Math.max(endedAtMs - startedAtMs, 0);
  const succeeded = responseStatus !== null && responseStatus >= 200 && responseStatus < 300;
  // A key that this process lacks is no fault of the destination's, and another process may have it.
  const counted = lease.counted && !outcome.lackedKey;
  const spent = lease.attemptsSpent + 1;
  const allowed = Math.min(PLANS[lease.plan].attempts, (outcome.waitsMs?.length ?? Number.POSITIVE_INFINITY) + 1);
  const ends = succeeded || (counted && spent >= allowed);
  const scheduleMs = outcome.waitsMs ?? relay.settings.retryScheduleMs;
  let retryInMs = counted && !ends ? retryWaitMs(scheduleMs, spent, outcome, endedAtMs) : null;
  if (outcome.lackedKey && lease.counted) retryInMs = MISSING_KEY_WAIT_MS;

  const fields = { eventId, deliveryId, destinationId, number, counted, responseStatus, durationMs, retryInMs };
  if (succeeded) relay.log.debug(fields, "delivered");
  else relay.log.warn(fields, ends ? "delivery failed for good" : "attempt failed");

  return {
    ...fields,
    fence,
    startedAt: new Date(startedAtMs),
    succeeded,
    slow: durationMs >= SLOW_ATTEMPT_MS,
    sealed: attemptRecord.seal(relay.keyring, lease.tenantId, attemptRowId(deliveryId, number), {
      url,
      responseBody,
      error,
    }),
  };
}
