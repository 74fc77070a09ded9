import {
  faultOf,
  isId,
  QUEUE_MAX_RETRY_DELAY_S,
  type Relay,
  replaysBehind,
  stepReplay,
  WORKERS_ATTEMPTS,
  type Work,
} from "@anyhook/core";
import { FIRST_QUEUE_NAME } from "@anyhook/workers/bindings";
import type { Message, MessageBatch } from "@cloudflare/workers-types";
import { claimFor, handOn, startAttempts } from "./deliver.ts";
import { finishAll, type Invocation } from "./invocation.ts";
import { prune } from "./prune.ts";

type Messages = readonly Message<Work | null>[];

/** Anything else, such as a kind from a newer release, is dropped: the work itself is in the database. */
function idsOf(messages: Messages, kind: "destination" | "replay"): string[] {
  return [...new Set(messages.flatMap(({ body }) => (body?.kind === kind && isId(body.id) ? [body.id] : [])))];
}

async function runSteps(relay: Relay, messages: Messages): Promise<void> {
  for (const id of idsOf(messages, "replay")) await stepReplay(relay, id);
  if (messages.some(({ body }) => body?.kind === "prune")) await prune(relay);
}

async function work(invocation: Invocation, { queue, messages }: MessageBatch<Work>): Promise<void> {
  const destinationIds = idsOf(messages, "destination");
  const leases = await claimFor(invocation.relay, destinationIds, WORKERS_ATTEMPTS, queue === FIRST_QUEUE_NAME);
  // A message comes back when its consumer died, perhaps holding leases that no one will settle.
  const cameBack = idsOf(
    messages.filter(({ attempts }) => attempts > 1),
    "destination",
  );
  const watchLeasesOf = cameBack.filter((id) => !leases.some((lease) => lease.destinationId === id));
  await finishAll([
    // First, while all of the invocation's connections are free.
    ...startAttempts(invocation, leases),
    handOn(invocation, destinationIds, watchLeasesOf, replaysBehind(leases)),
    runSteps(invocation.relay, messages),
  ]);
}

/** One invocation of the queue consumer. */
export async function consume(invocation: Invocation, batch: MessageBatch<Work>): Promise<void> {
  try {
    await work(invocation, batch);
    if (!invocation.outbox.broken) return;
  } catch (error) {
    invocation.relay.log.error({ fault: faultOf(error) }, "a batch of wake-ups will be tried again");
  }
  // Throwing would count against the consumer, and the platform would scale it down.
  const tries = Math.max(...batch.messages.map(({ attempts }) => attempts));
  batch.retryAll({ delaySeconds: Math.min(2 ** (tries - 1), QUEUE_MAX_RETRY_DELAY_S) });
}
