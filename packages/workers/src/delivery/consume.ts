import { faultOf, isId, replaysBehind, type Work } from "@anyhook/core";
import type { Message, MessageBatch } from "@cloudflare/workers-types";
import { FIRST_QUEUE_NAME } from "../bindings.ts";
import { claimFor, handOn, startAttempts } from "./deliver.ts";
import { finishAll, type Invocation } from "./invocation.ts";
import { runJobs } from "./jobs.ts";

/** An invocation has six connections. The sixth is kept for the database and the queues. */
const WORKERS_ATTEMPTS = 5;
const QUEUE_MAX_RETRY_DELAY_S = 60;

type Messages = readonly Message<Work | null>[];

/** What is not understood, such as a kind from a newer release, is dropped: the work itself is in the database. */
function workOf(messages: Messages): Work[] {
  const understood = messages.flatMap(({ body }) => {
    const named = (body?.kind === "destination" || body?.kind === "replay") && isId(body.id);
    return named || body?.kind === "prune" || body?.kind === "alerts" || body?.kind === "spool" ? [body] : [];
  });
  return [...new Map(understood.map((item) => [JSON.stringify(item), item])).values()];
}

const destinationsOf = (messages: Messages) =>
  workOf(messages).flatMap((item) => (item.kind === "destination" ? [item.id] : []));

async function work(invocation: Invocation, { queue, messages }: MessageBatch<Work>): Promise<void> {
  const destinationIds = destinationsOf(messages);
  const leases = await claimFor(invocation.relay, destinationIds, WORKERS_ATTEMPTS, queue === FIRST_QUEUE_NAME);
  // A message comes back when its consumer died, perhaps holding leases that no one will settle.
  const cameBack = destinationsOf(messages.filter(({ attempts }) => attempts > 1));
  const watchLeasesOf = cameBack.filter((id) => !leases.some((lease) => lease.destinationId === id));
  const unfinishedIds = destinationIds.filter(
    (id) => !leases.some((lease) => lease.destinationId === id && lease.leavesNothing),
  );
  await finishAll([
    // First, while all of the invocation's connections are free.
    ...startAttempts(invocation, leases),
    handOn(invocation, unfinishedIds, watchLeasesOf, replaysBehind(leases)),
    runJobs(
      invocation.relay,
      workOf(messages).filter((item) => item.kind !== "destination"),
    ),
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
