import {
  faultOf,
  isId,
  QUEUE_MAX_RETRY_DELAY_S,
  type Relay,
  type Sender,
  stepPrune,
  stepReplay,
  WORKERS_PRUNE_STEPS,
  type Work,
} from "@anyhook/core";
import { type Bindings, FIRST_QUEUE_NAME } from "@anyhook/workers/bindings";
import type { Message, MessageBatch } from "@cloudflare/workers-types";
import { startDeliveries } from "./deliver.ts";

/** Anything else, such as a kind from a newer release, is dropped: the work itself is in the database. */
function idsOf(messages: readonly Message<Work | null>[], kind: "destination" | "replay"): string[] {
  return [...new Set(messages.flatMap(({ body }) => (body?.kind === kind && isId(body.id) ? [body.id] : [])))];
}

async function prune(relay: Relay): Promise<void> {
  for (let steps = 0; steps < WORKERS_PRUNE_STEPS; steps++) {
    if (!(await stepPrune(relay))) return;
  }
  await relay.wake([{ kind: "prune" }]);
}

async function runSteps(relay: Relay, messages: readonly Message<Work | null>[]): Promise<void> {
  for (const id of idsOf(messages, "replay")) await stepReplay(relay, id);
  if (messages.some(({ body }) => body?.kind === "prune")) await prune(relay);
}

/** One invocation of the queue consumer. */
export async function consume(relay: Relay, env: Bindings, send: Sender, batch: MessageBatch<Work>): Promise<void> {
  const { messages } = batch;
  const failures: unknown[] = [];
  try {
    // The attempts go first, while all of the invocation's connections are free.
    const tasks = await startDeliveries(relay, env, send, {
      destinationIds: idsOf(messages, "destination"),
      redeliveredIds: idsOf(
        messages.filter(({ attempts }) => attempts > 1),
        "destination",
      ),
      skipSlow: batch.queue === FIRST_QUEUE_NAME,
    });
    await Promise.all([...tasks, runSteps(relay, messages)].map((task) => task.catch((error) => failures.push(error))));
  } catch (error) {
    failures.push(error);
  }
  if (failures.length === 0) return;

  // Throwing would count against the consumer, and the platform would scale it down.
  relay.log.error({ fault: faultOf(failures[0]) }, "a batch of wake-ups will be tried again");
  const tries = Math.max(...messages.map(({ attempts }) => attempts));
  batch.retryAll({ delaySeconds: Math.min(2 ** (tries - 1), QUEUE_MAX_RETRY_DELAY_S) });
}
