import {
  ATTEMPTS_PER_DESTINATION,
  attempt,
  claim,
  createSettler,
  QUEUE_MAX_DELAY_MS,
  type Relay,
  replaysBehind,
  type Sender,
  SLOW_ATTEMPT_MS,
  WORKERS_ATTEMPTS,
  WORKERS_CLAIM_BYTES,
  type Work,
} from "@anyhook/core";
import { type Lease, markSlow, planWakeUps } from "@anyhook/db";
import type { Bindings } from "@anyhook/workers/bindings";
import { sendWakeUps, type WakeMessage } from "@anyhook/workers/queues";

interface Wanted {
  destinationIds: string[];
  /** Those whose message has come back, as it does when its consumer died holding leases. */
  redeliveredIds: string[];
  skipSlow: boolean;
}

/** Hands whatever these destinations still need to other invocations, now or when it falls due. */
async function handOn(relay: Relay, env: Bindings, destinationIds: string[], watchLeasesOf: string[], also: Work[]) {
  const wakeUps = await planWakeUps(relay.db, {
    destinationIds,
    watchLeasesOf,
    maxLeased: ATTEMPTS_PER_DESTINATION,
    maxDelayMs: QUEUE_MAX_DELAY_MS,
  });
  const messages = wakeUps.map(
    ({ destinationId: id, delayMs, slow }): WakeMessage => ({ work: { kind: "destination", id }, delayMs, slow }),
  );
  await sendWakeUps(env, [...messages, ...also.map((work) => ({ work }))], relay.log);
}

/** Says so as soon as an attempt proves slow, so that its destination stops taking the prompt queue's consumers. */
async function attemptNotingSlowness(relay: Relay, send: Sender, lease: Lease) {
  let noted: Promise<void> | undefined;
  const timer = setTimeout(() => {
    // Settling says the same, only later.
    noted = markSlow(relay.db, lease.destinationId).catch(() => {});
  }, SLOW_ATTEMPT_MS);
  const result = await attempt(relay, send, lease).finally(() => clearTimeout(timer));
  await noted;
  return result;
}

/**
 * Claims only as many deliveries as the invocation has connections for, and starts them all at once, so
 * that no attempt's clock runs while it waits in line. Returns the tasks that the invocation must await.
 */
export async function startDeliveries(relay: Relay, env: Bindings, send: Sender, wanted: Wanted) {
  const { destinationIds, redeliveredIds, skipSlow } = wanted;
  if (destinationIds.length === 0) return [];
  const slots = Math.max(Math.floor(WORKERS_ATTEMPTS / destinationIds.length), 1);
  const leases = await claim(relay, {
    destinations: destinationIds.map((id) => ({ id, slots })),
    maxRows: WORKERS_ATTEMPTS,
    maxBytes: WORKERS_CLAIM_BYTES,
    maxLeased: ATTEMPTS_PER_DESTINATION,
    skipSlow,
  });

  const settle = createSettler(relay, (results) => {
    const settled = leases.filter((lease) => results.some(({ deliveryId }) => deliveryId === lease.deliveryId));
    return handOn(
      relay,
      env,
      settled.map((lease) => lease.destinationId),
      [],
      replaysBehind(settled),
    );
  });
  const attempts = leases.map(async (lease) => {
    const recorded = await settle(await attemptNotingSlowness(relay, send, lease));
    if (!recorded) throw new Error("an attempt was not recorded");
  });
  return [...attempts, handOn(relay, env, destinationIds, redeliveredIds, replaysBehind(leases))];
}
