// A pull destination's attempts are made by a client. They are leased, judged and settled like any other.
import { Buffer } from "node:buffer";
import { type AttemptResult, eventSizes, type PlanName, resumePull, settleAttempts } from "@anyhook/db";
import { RelayError } from "../errors.ts";
import { replaysBehind } from "../jobs/replay.ts";
import { ALERTS_JOB, type Relay } from "../relay.ts";
import { UnopenableError } from "../sealing/keyring.ts";
import { type DestinationConfig, type HeldLease, leaseRecord, type Payload } from "../sealing/records.ts";
import { HOUR_MS, MIB } from "../units.ts";
import { judgeAttempt, prepareAttempt } from "./attempt.ts";
import type { Outcome } from "./exchange.ts";
import { ATTEMPTS_PER_DESTINATION, claim, type Lease } from "./lease.ts";
import { BREAKER } from "./settler.ts";

/** The bodies in one answer. The last may cross this, so that a large one is never stuck. */
const PULL_BYTES = 2 * MIB;
/** Keeps a client's figure within what the database can store. */
const MAX_REPORTED_DURATION_MS = HOUR_MS;

/** A destination that the caller has been shown to own. */
export interface PullDestination {
  destinationId: string;
  tenantId: string;
  plan: PlanName;
  config: DestinationConfig;
}

export interface PulledDelivery {
  sealedLease: string;
  lease: Lease;
  eventType: string | null;
  timeoutS: number;
  payload: Payload;
  headers: Map<string, string>;
}

function sealLease(relay: Relay, lease: Lease): string {
  const { deliveryId, eventId, fence, attemptNumber, attemptsSpent, counted, replayId } = lease;
  const held = {
    deliveryId,
    eventId,
    fence,
    attemptNumber,
    attemptsSpent,
    counted,
    replayId,
    pulledAtMs: relay.nowMs(),
  };
  return Buffer.from(leaseRecord.seal(relay.keyring, lease.tenantId, lease.destinationId, held)).toString("base64url");
}

function openLease({ keyring }: Relay, { tenantId, destinationId }: PullDestination, sealedLease: string) {
  try {
    return leaseRecord.open(keyring, tenantId, destinationId, Buffer.from(sealedLease, "base64url"));
  } catch (error) {
    if (!(error instanceof UnopenableError)) throw error;
    throw new RelayError("invalid_request", "lease is not one that this destination gave out.", "Send it unchanged.");
  }
}

/** False where none of the leases is current any longer. */
async function record(relay: Relay, results: AttemptResult[], leases: HeldLease[]): Promise<boolean> {
  const [settled] = await settleAttempts(relay.db, results, BREAKER);
  await relay.wake([...replaysBehind(leases), ...(settled?.hasIncident ? [ALERTS_JOB] : [])]);
  return settled !== undefined;
}

/** Leases what is due. A delivery that cannot be sent is settled here, and left out. */
export async function pullDeliveries(
  relay: Relay,
  destinationId: string,
  { limit, resume }: { limit: number; resume: boolean },
): Promise<PulledDelivery[]> {
  await resumePull(relay.db, destinationId, resume);
  const leases = await claim(relay, {
    destinations: [{ id: destinationId, slots: limit }],
    maxRows: limit,
    maxBytes: PULL_BYTES,
    maxLeased: ATTEMPTS_PER_DESTINATION,
    kinds: ["pull"],
  });
  if (leases.length === 0) return [];

  const events = await eventSizes(
    relay.db,
    leases.map(({ eventId }) => eventId),
  );
  const pulled: PulledDelivery[] = [];
  const failed: AttemptResult[] = [];
  for (const lease of leases) {
    const prepared = prepareAttempt(relay, lease);
    const eventType = events.find(({ id }) => id === lease.eventId)?.eventType ?? null;
    if ("failed" in prepared) failed.push(judgeAttempt(relay, lease, prepared.failed, relay.nowMs()));
    else pulled.push({ ...prepared, lease, eventType, sealedLease: sealLease(relay, lease) });
  }
  await (failed.length > 0 ? record(relay, failed, leases) : relay.wake(replaysBehind(leases)));
  return pulled;
}

/** Settles a client's attempt. Null where its lease has been settled or handed out again. */
export async function reportAttempt(
  relay: Relay,
  destination: PullDestination,
  sealedLease: string,
  outcome: Outcome,
  claimedDurationMs = Number.POSITIVE_INFINITY,
): Promise<AttemptResult | null> {
  const { pulledAtMs, ...lease } = openLease(relay, destination, sealedLease);
  const endedAtMs = relay.nowMs();
  const startedAtMs = Math.max(endedAtMs - claimedDurationMs, pulledAtMs, endedAtMs - MAX_REPORTED_DURATION_MS);
  const tried = { ...outcome, destination: destination.config };
  const result = judgeAttempt(relay, { ...lease, ...destination }, tried, startedAtMs, endedAtMs);
  return (await record(relay, [result], [lease])) ? result : null;
}
