// A pull destination's attempts are made by a client. They are leased, judged and settled like any other.
import { Buffer } from "node:buffer";
import { type AttemptResult, type PlanName, resumePull, settleAttempts } from "@anyhook/db";
import { RelayError } from "../errors.ts";
import { replaysBehind } from "../jobs/replay.ts";
import { ALERTS_JOB, type Relay } from "../relay.ts";
import { UnopenableError } from "../sealing/keyring.ts";
import {
  type DestinationConfig,
  type HeldLease,
  leaseRecord,
  type Payload,
  type ScriptTrace,
} from "../sealing/records.ts";
import { SCRIPT_WAIT_MS } from "../transform/runner.ts";
import { POSTPONED } from "../transform/step.ts";
import { HOUR_MS, MIB } from "../units.ts";
import { judgeAttempt, prepareAttempt } from "./attempt.ts";
import type { Outcome } from "./exchange.ts";
import { ATTEMPTS_PER_DESTINATION, claim, type Lease } from "./lease.ts";
import { BREAKER } from "./settler.ts";

/** The bodies in one answer. The last may cross this, so that a large one is never stuck. */
const PULL_BYTES = 2 * MIB;
/** Cloudflare lets a request call other Workers 32 times. */
const PULL_SCRIPT_RUNS = 25;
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
  timeoutS: number;
  payload: Payload;
  headers: Map<string, string>;
}

function sealLease(relay: Relay, lease: Lease, trace?: ScriptTrace): string {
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
    trace,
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

/** Leases what is due. A delivery that cannot be sent, or that its script skips, is settled here, and left out. */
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

  const pulled: PulledDelivery[] = [];
  const unsent: AttemptResult[] = [];
  const answerByMs = performance.now() + SCRIPT_WAIT_MS;
  let bytes = 0;
  for (const [index, lease] of leases.entries()) {
    const startedAtMs = relay.nowMs();
    // A claim cannot know how long scripts or the bucket will take, or how much scripts will return. The rest are left for the next pull.
    const isLate = performance.now() > answerByMs;
    const isFull = index >= PULL_SCRIPT_RUNS || bytes >= PULL_BYTES || isLate;
    const prepared =
      (lease.hasScript && isFull) || (lease.blockId && isLate)
        ? { instead: { responseStatus: null, responseBody: null, ...POSTPONED } }
        : await prepareAttempt(relay, lease, () => true);
    if ("instead" in prepared) {
      unsent.push(judgeAttempt(relay, lease, prepared.instead, startedAtMs));
      continue;
    }
    bytes += prepared.delivery.payload.body.length;
    pulled.push({ ...prepared.delivery, lease, sealedLease: sealLease(relay, lease, prepared.known.trace) });
  }
  await (unsent.length > 0 ? record(relay, unsent, leases) : relay.wake(replaysBehind(leases)));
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
  const { pulledAtMs, trace, ...lease } = openLease(relay, destination, sealedLease);
  const endedAtMs = relay.nowMs();
  const startedAtMs = Math.max(endedAtMs - claimedDurationMs, pulledAtMs, endedAtMs - MAX_REPORTED_DURATION_MS);
  const tried = { ...outcome, trace, destination: destination.config };
  const result = judgeAttempt(relay, { ...lease, ...destination }, tried, startedAtMs, endedAtMs);
  return (await record(relay, [result], [lease])) ? result : null;
}
