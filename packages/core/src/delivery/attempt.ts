import { type AttemptResult, type ClaimRequest, claimDeliveries, type Lease } from "@anyhook/db";
import { PLANS } from "../plans.ts";
import type { Relay } from "../relay.ts";
import { MissingKeyError, UnopenableError } from "../sealing/keyring.ts";
import {
  appRecord,
  attemptRecord,
  attemptRowId,
  type DestinationConfig,
  destinationRecord,
  type HeldLease,
  type Payload,
  payloadRecord,
} from "../sealing/records.ts";
import { parseDuration } from "../settings/duration.ts";
import { SECOND_MS } from "../units.ts";
import { practiceOutcome } from "./demonstrations.ts";
import { exchange, failure, type Outcome } from "./exchange.ts";
import type { OpenLease } from "./open-lease.ts";
import { outboundHeaders } from "./outbound.ts";
import { outboundUrl } from "./outbound-url.ts";
import { retryWaitMs } from "./retry.ts";
import type { Sender } from "./sender.ts";

/** A lease lasts this much longer than its attempt may, which leaves time to record the result. */
export const LEASE_GRACE_MS = 10 * SECOND_MS;
/** An attempt that a crash cut off is repeated this many times. Then it fails, as it may be the cause. */
const FREE_CRASHES = 2;
/** The wait after this process lacked an encryption key, which another process may have. */
const MISSING_KEY_WAIT_MS = 60 * SECOND_MS;
/** An attempt that takes this long marks its destination as slow, so that quick ones need not wait behind it. */
export const SLOW_ATTEMPT_MS = 5 * SECOND_MS;
/** How many attempts may be in flight to a destination that sets no `max_concurrency`. */
export const ATTEMPTS_PER_DESTINATION = 64;

export function claim(relay: Relay, request: Omit<ClaimRequest, "leaseGraceMs" | "freeCrashes">): Promise<Lease[]> {
  return claimDeliveries(relay.db, { ...request, leaseGraceMs: LEASE_GRACE_MS, freeCrashes: FREE_CRASHES });
}

/** With where it went, and the destination's own waits between attempts if it has them. */
type Try = Outcome & { destination?: Pick<DestinationConfig, "url" | "retrySchedule">; lackedKey?: boolean };

type Prepared =
  | { destination: DestinationConfig; payload: Payload; headers: Map<string, string>; timeoutS: number }
  | { failed: Try };

/** Opens and signs what a lease allows to be sent, or gives the failure that stands in for the attempt. */
export function prepareAttempt(relay: Relay, lease: Lease | OpenLease): Prepared {
  const { keyring } = relay;
  const timeoutS = Math.min(lease.timeoutS, PLANS[lease.plan].maxTimeoutS);
  if ("contents" in lease) {
    const { destination, payload, app } = lease.contents;
    return {
      destination,
      payload,
      timeoutS,
      headers: outboundHeaders(lease, destination, payload, app, relay.nowMs()),
    };
  }

  let destination: DestinationConfig | undefined;
  try {
    destination = destinationRecord.open(keyring, lease.tenantId, lease.destinationId, lease.sealedDestination);
    if (lease.abandoned) {
      const who = destination.url === null ? "The client that pulled it" : "The relay";
      return { failed: { destination, ...failure(`${who} stopped during this attempt, as it had twice before.`) } };
    }

    const payload = payloadRecord.open(keyring, lease.tenantId, lease.eventId, lease.sealedPayload ?? new Uint8Array());
    const { sealedApp, tenantId, appId } = lease;
    const app = sealedApp && destination.resign ? appRecord.open(keyring, tenantId, appId, sealedApp) : null;
    return {
      destination,
      payload,
      timeoutS,
      headers: outboundHeaders(lease, destination, payload, app, relay.nowMs()),
    };
  } catch (error) {
    if (!(error instanceof UnopenableError)) throw error;
    relay.log.error({ eventId: lease.eventId, cause: error.message }, "stored data could not be opened");
    const lackedKey = error instanceof MissingKeyError;
    const outcome = failure(`The relay could not open its stored copy: ${error.message}.`);
    return { failed: { destination, lackedKey, ...outcome } };
  }
}

async function tryDelivery(relay: Relay, send: Sender, lease: Lease | OpenLease): Promise<Try> {
  const prepared = prepareAttempt(relay, lease);
  if ("failed" in prepared) return prepared.failed;
  const { destination, payload, headers, timeoutS } = prepared;
  if (destination.practiceDownUntilMs !== undefined) {
    return { destination, ...practiceOutcome(relay.nowMs() < destination.practiceDownUntilMs) };
  }
  // The relay claims only destinations that have a URL.
  const url = outboundUrl(destination.url as string, payload);
  const request = { url, method: payload.method, headers, body: payload.body };
  return { destination, ...(await exchange(send, relay.settings, request, timeoutS)) };
}

/** Makes the attempt that a lease allows. The caller settles the result. */
export async function attempt(relay: Relay, send: Sender, lease: Lease | OpenLease): Promise<AttemptResult> {
  const startedAtMs = relay.nowMs();
  return judgeAttempt(relay, lease, await tryDelivery(relay, send, lease), startedAtMs);
}

/** Decides what follows an attempt that has just ended. */
export function judgeAttempt(
  relay: Relay,
  lease: HeldLease & Pick<Lease, "destinationId" | "tenantId" | "plan">,
  outcome: Try,
  startedAtMs: number,
  endedAtMs = relay.nowMs(),
): AttemptResult {
  const { deliveryId, eventId, destinationId, fence, attemptNumber: number } = lease;
  const { destination, responseStatus, responseBody, error } = outcome;
  const waitsMs = destination?.retrySchedule?.map((wait) => parseDuration(wait) as number);
  const durationMs = Math.max(endedAtMs - startedAtMs, 0);
  const succeeded = responseStatus !== null && responseStatus >= 200 && responseStatus < 300;
  // A key that this process lacks is no fault of the destination's, and another process may have it.
  const counted = lease.counted && !outcome.lackedKey;
  const spent = lease.attemptsSpent + 1;
  const allowed = Math.min(PLANS[lease.plan].attempts, (waitsMs?.length ?? Number.POSITIVE_INFINITY) + 1);
  const ends = succeeded || (counted && spent >= allowed);
  const scheduleMs = waitsMs ?? relay.settings.retryScheduleMs;
  let retryInMs = counted && !ends ? retryWaitMs(scheduleMs, spent, outcome, endedAtMs) : null;
  if (outcome.lackedKey && lease.counted) retryInMs = MISSING_KEY_WAIT_MS;

  const fields = { eventId, deliveryId, destinationId, number, counted, responseStatus, durationMs, retryInMs };
  if (succeeded) relay.log.debug(fields, "delivered");
  else relay.log.warn(fields, ends ? "delivery failed for good" : "attempt failed");

  // In Node 20, a spread that is followed by new fields takes microseconds.
  return Object.assign(fields, {
    fence,
    startedAt: new Date(startedAtMs),
    succeeded,
    slow: durationMs >= SLOW_ATTEMPT_MS,
    sealed: attemptRecord.seal(relay.keyring, lease.tenantId, attemptRowId(deliveryId, number), {
      url: destination?.url ?? null,
      responseBody,
      error,
    }),
  });
}
