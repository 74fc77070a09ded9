import {
  faultOf,
  type Log,
  QUEUE_BATCH_MESSAGES,
  QUEUE_MAX_DELAY_MS,
  QUEUE_SEND_DEADLINE_MS,
  QUEUE_SEND_TRIES,
  type Work,
  withDeadline,
} from "@anyhook/core";
import type { Queue } from "@cloudflare/workers-types";
import type { Bindings } from "./bindings.ts";

export interface WakeMessage {
  work: Work;
  delayMs?: number;
  /** The destination is known to answer slowly. */
  slow?: boolean;
}

const isPrompt = ({ work, delayMs, slow }: WakeMessage) => work.kind === "destination" && !delayMs && !slow;

/** Sends have been seen to hang for a minute, and to work when repeated at once. */
async function sendBatch(queue: Queue<Work>, messages: WakeMessage[], log: Log): Promise<void> {
  const batch = messages.map(({ work, delayMs = 0 }) => ({
    body: work,
    // Rounded up, so that a message never comes before its work is due.
    delaySeconds: Math.ceil(Math.min(delayMs, QUEUE_MAX_DELAY_MS) / 1000),
  }));
  for (let tries = 1; tries <= QUEUE_SEND_TRIES; tries++) {
    try {
      await withDeadline(queue.sendBatch(batch), QUEUE_SEND_DEADLINE_MS, () => new Error("the send hung"));
      return;
    } catch (error) {
      log.warn({ tries, messages: batch.length, fault: faultOf(error) }, "wake-ups were not sent");
    }
  }
}

/** Never rejects: what a lost message would have started, the sweep starts. */
export async function sendWakeUps(env: Bindings, messages: WakeMessage[], log: Log): Promise<void> {
  const lanes = [
    [env.FIRST_QUEUE, messages.filter(isPrompt)],
    [env.LATER_QUEUE ?? env.FIRST_QUEUE, messages.filter((message) => !isPrompt(message))],
  ] as const;
  for (const [queue, lane] of lanes) {
    for (let start = 0; start < lane.length; start += QUEUE_BATCH_MESSAGES) {
      await sendBatch(queue, lane.slice(start, start + QUEUE_BATCH_MESSAGES), log);
    }
  }
}
