import { AsyncLocalStorage } from "node:async_hooks";
import { type Log, SECOND_MS, type Work } from "@anyhook/core";
import type { ExecutionContext } from "@cloudflare/workers-types";
import type { Bindings } from "./bindings.ts";
import { Outbox } from "./queues.ts";

/** Within the 30 seconds that the platform lets work go on after an answer. */
const SEND_AFTER_ANSWER_MS = 25 * SECOND_MS;

const requests = new AsyncLocalStorage<ExecutionContext>();

/** Lets the relay, which an isolate's requests share, find the request that it is working for. */
export const duringRequest = <Value>(context: ExecutionContext, work: () => Value) => requests.run(context, work);

/** Keeps the current request running until `task` ends, without holding up its answer. */
export const afterAnswer = (task: Promise<unknown>) => requests.getStore()?.waitUntil(task);

/** The work is already stored, so the answer need not wait for the queue. */
export async function wakeAfterAnswer(env: Bindings, log: Log, work: Work[]): Promise<void> {
  afterAnswer(new Outbox(env, log, SEND_AFTER_ANSWER_MS).wake(work));
}
