import { type AttemptResult, type ClaimRequest, claimDeliveries, type Lease } from "@anyhook/db";
import { DRILL_SCHEDULE_MS, FREE_CRASHES, LEASE_GRACE_MS, SLOW_ATTEMPT_MS } from "../limits.ts";
import { PLANS } from "../plans.ts";
import type { Relay } from "../relay.ts";
import { UnopenableError } from "../sealing/keyring.ts";
import { attemptRecord, attemptRowId, destinationRecord, payloadRecord } from "../sealing/records.ts";
import { practiceOutcome } from "./demonstrations.ts";
import { exchange, failure, type Outcome } from "./exchange.ts";
import { outboundRequest } from "./outbound.ts";
import { retryWaitMs } from "./retry.ts";
import type { Sender } from "./sender.ts";

export function claim(relay: Relay, request: Omit<ClaimRequest, "leaseGraceMs" | "freeCrashes">): Promise<Lease[]> {
  return claimDeliveries(relay.db, { ...request, leaseGraceMs: LEASE_GRACE_MS, freeCrashes: FREE_CRASHES });
}

type Try = Outcome & { url: string | null; scheduleMs: number[] };

async function tryDelivery(relay: Relay, send: Sender, lease: Lease): Promise<Try> {
  const { keyring, settings } = relay;
  const known: Pick<Try, "url" | "scheduleMs"> = { url: null, scheduleMs: settings.retryScheduleMs };
  try {
    const destination = destinationRecord.open(keyring, lease.tenantId, lease.destinationId, lease.sealedDestination);
    const { url, practiceDownUntilMs } = destination;
    known.url = url;
    if (lease.abandoned)
      return { ...known, ...failure("The relay stopped during this attempt, as it had twice before.") };

    const payload = payloadRecord.open(keyring, lease.tenantId, lease.eventId, lease.sealedPayload ?? new Uint8Array());
    const request = outboundRequest(keyring, lease, destination, payload, relay.nowMs());
    if (practiceDownUntilMs !== undefined) {
      return { url, scheduleMs: DRILL_SCHEDULE_MS, ...practiceOutcome(relay.nowMs() < practiceDownUntilMs) };
    }
    const timeoutS = Math.min(lease.timeoutS, PLANS[lease.plan].maxTimeoutS);
    return { ...known, ...(await exchange(send, settings, request, timeoutS)) };
  } catch (error) {
    if (!(error instanceof UnopenableError)) throw error;
    relay.log.error({ eventId: lease.eventId, cause: error.message }, "stored data could not be opened");
    return { ...known, ...failure(`The relay could not open its stored copy: ${error.message}.`) };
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
  const ends = succeeded || number >= PLANS[lease.plan].attempts;
  const retryInMs = ends ? null : retryWaitMs(outcome.scheduleMs, number, outcome, endedAtMs);

  const fields = { eventId, deliveryId, destinationId, number, responseStatus, durationMs, retryInMs };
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
