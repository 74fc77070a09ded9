import {
  ATTEMPTS_PER_DESTINATION,
  attempt,
  claim,
  createSettler,
  type Lease,
  MIB,
  type Relay,
  replaysBehind,
  SENT_KINDS,
  SLOW_ATTEMPT_MS,
  type Work,
} from "@anyhook/core";
import { forgetWakeUps, markSlow, planWakeUps } from "@anyhook/db";
import type { WakeMessage } from "../queues.ts";
import { QUEUE_MAX_DELAY_MS } from "../queues.ts";
import type { Invocation } from "./invocation.ts";

/** Bodies arrive from the database as hex, and share an isolate's 128 MB. */
const WORKERS_CLAIM_BYTES = 2 * MIB;

/** Only as many as there are connections for, so that no attempt's clock runs while it waits in line. */
export async function claimFor(relay: Relay, destinationIds: string[], connections: number, skipSlow: boolean) {
  if (destinationIds.length === 0) return [];
  const slots = Math.max(Math.floor(connections / destinationIds.length), 1);
  return claim(relay, {
    kinds: SENT_KINDS,
    destinations: destinationIds.map((id) => ({ id, slots })),
    maxRows: connections,
    maxBytes: WORKERS_CLAIM_BYTES,
    maxLeased: ATTEMPTS_PER_DESTINATION,
    skipSlow,
  });
}

/** Hands whatever these destinations still need to other invocations, now or when it falls due. */
export async function handOn(
  { relay, outbox }: Invocation,
  destinationIds: string[],
  watchLeasesOf: string[],
  also: Work[],
) {
  if (outbox.broken) return;
  if (destinationIds.length === 0) return outbox.wake(also);
  const wakeUps = await planWakeUps(relay.db, {
    kinds: SENT_KINDS,
    destinationIds,
    watchLeasesOf,
    maxLeased: ATTEMPTS_PER_DESTINATION,
    maxDelayMs: QUEUE_MAX_DELAY_MS,
  });
  const messages = wakeUps.map(
    ({ destinationId: id, delayMs, slow }): WakeMessage => ({ work: { kind: "destination", id }, delayMs, slow }),
  );
  await outbox.send([...messages, ...also.map((work) => ({ work }))]);
  // Otherwise the next plan would count on a message that is not coming.
  if (outbox.broken) await forgetWakeUps(relay.db, destinationIds);
}

/** Says so as soon as an attempt proves slow, so that its destination stops taking the prompt queue's consumers. */
async function attemptNotingSlowness({ relay, send }: Invocation, lease: Lease) {
  let noted: Promise<void> | undefined;
  const timer = setTimeout(() => {
    // Settling says the same, only later.
    noted = markSlow(relay.db, lease.destinationId).catch(() => {});
  }, SLOW_ATTEMPT_MS);
  const result = await attempt(relay, send, lease).finally(() => clearTimeout(timer));
  await noted;
  return result;
}

/** Starts all the attempts at once. Each is settled as it ends, without waiting for a slower one. */
export function startAttempts(invocation: Invocation, leases: Lease[]): Promise<void>[] {
  const settle = createSettler(invocation.relay, (results, destinations) => {
    const settled = leases.filter((lease) => results.some(({ deliveryId }) => deliveryId === lease.deliveryId));
    const isIdle = (id: string) => destinations.some((found) => found.destinationId === id && found.isIdle);
    const busyIds = settled.map((lease) => lease.destinationId).filter((id) => !isIdle(id));
    return handOn(invocation, busyIds, [], replaysBehind(settled));
  });
  return leases.map(async (lease) => {
    const recorded = await settle(await attemptNotingSlowness(invocation, lease), lease);
    if (!recorded) throw new Error("an attempt was not recorded");
  });
}
