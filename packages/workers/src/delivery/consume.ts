import { faultOf, finishAll, isId, jobWork, replaysBehind, type Work } from "@anyhook/core";
import type { Message, MessageBatch } from "@cloudflare/workers-types";
import { FIRST_QUEUE_NAME } from "../bindings.ts";
import { claimFor, handOn, startAttempts } from "./deliver.ts";
import { drain } from "./drain.ts";
import type { Invocation } from "./invocation.ts";
import { runJobs } from "./jobs.ts";

/** An invocation has six connections. The sixth is kept for the database and the queues. */
const WORKERS_ATTEMPTS = 5;
const QUEUE_MAX_RETRY_DELAY_S = 60;

/** The release before names a replay's job by its type. */
type Messages = readonly Message<Work | { kind: "replay"; id: string } | null>[];

/** What is not understood, such as a kind from a newer release, is dropped: the work itself is in the database. */
function workOf(messages: Messages): Work[] {
  const understood = messages.flatMap(({ body }): Work[] => {
    const item = body?.kind === "replay" ? jobWork(body.id) : body;
    if (item?.kind === "destination" || item?.kind === "job") return isId(item.id) ? [item] : [];
    return item?.kind === "spool" ? [item] : [];
  });
  return [...new Map(understood.map((item) => [JSON.stringify(item), item])).values()];
}

const destinationsOf = (messages: Messages) =>
  workOf(messages).flatMap((item) => (item.kind === "destination" ? [item.id] : []));

async function background(invocation: Invocation, messages: Messages): Promise<void> {
  const items = workOf(messages);
  const jobs = items.filter((item) => item.kind === "job");
  const cameBack = messages.some(({ attempts }) => attempts > 1);
  const allRan = await runJobs(invocation, jobs, cameBack);
  for (const item of items) if (item.kind === "spool") await drain(invocation.relay, item.after ?? "");
  if (!allRan) throw new Error("a job's step failed");
}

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
    background(invocation, messages),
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
