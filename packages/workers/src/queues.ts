import { faultOf, HOUR_MS, type Log, SECOND_MS, type Work, withDeadline } from "@anyhook/core";
import type { Queue } from "@cloudflare/workers-types";
import type { Bindings } from "./bindings.ts";
import { platformCodeOf } from "./platform-code.ts";

/** These two are the platform's limits. */
const QUEUE_BATCH_MESSAGES = 100;
export const QUEUE_MAX_DELAY_MS = 24 * HOUR_MS;
/** A send that has not answered by then is taken to have hung. */
const QUEUE_SEND_DEADLINE_MS = SECOND_MS;
const QUEUE_SEND_TRIES = 2;

export interface WakeMessage {
  work: Work;
  delayMs?: number;
  /** The destination is known to answer slowly. */
  slow?: boolean;
}

/** A drain that is asked for waits this long, so that it finds the events which were being written meanwhile. */
export const DRAIN_DELAY_MS = 2 * SECOND_MS;

export function messageOf(work: Work): WakeMessage {
  if (work.kind === "job" && work.afterMs) return { work: { ...work, afterMs: undefined }, delayMs: work.afterMs };
  return { work, delayMs: work.kind === "spool" && !work.after ? DRAIN_DELAY_MS : 0 };
}

const isPrompt = ({ work, delayMs, slow }: WakeMessage) => work.kind === "destination" && !delayMs && !slow;

/**
 * One invocation's way to send wake-ups. Sends have been seen to hang, and to work when repeated at once.
 * A hung one keeps its connection, so after two failures nothing more is sent.
 */
export class Outbox {
  readonly #env: Bindings;
  readonly #log: Log;
  readonly #lastDeadlineMs: number;
  #failures = 0;
  #sending = Promise.resolve();

  /** Ending an invocation cancels its sends, so one that nobody is waiting on should give its last try longer. */
  constructor(env: Bindings, log: Log, lastDeadlineMs = QUEUE_SEND_DEADLINE_MS) {
    this.#lastDeadlineMs = lastDeadlineMs;
    this.#env = env;
    this.#log = log;
  }

  get broken(): boolean {
    return this.#failures >= QUEUE_SEND_TRIES;
  }

  /** Never rejects: what a lost message would have started, the sweep starts. */
  send(messages: WakeMessage[]): Promise<void> {
    const { FIRST_QUEUE, LATER_QUEUE = FIRST_QUEUE } = this.#env;
    this.#sending = this.#sending
      .then(() => this.#sendAll(FIRST_QUEUE, messages.filter(isPrompt)))
      .then(() =>
        this.#sendAll(
          LATER_QUEUE,
          messages.filter((message) => !isPrompt(message)),
        ),
      );
    return this.#sending;
  }

  readonly wake = (work: Work[]) => this.send(work.map(messageOf));

  async #sendAll(queue: Queue<Work>, messages: WakeMessage[]): Promise<void> {
    const unsent = messages.map(({ work, delayMs = 0 }) => ({
      body: work,
      // Rounded up, so that a message never comes before its work is due.
      delaySeconds: Math.ceil(Math.min(delayMs, QUEUE_MAX_DELAY_MS) / 1000),
    }));
    let tries: Promise<unknown>[] = [];
    while (unsent.length > 0 && !this.broken) {
      const batch = unsent.slice(0, QUEUE_BATCH_MESSAGES);
      const deadlineMs = this.#failures === QUEUE_SEND_TRIES - 1 ? this.#lastDeadlineMs : QUEUE_SEND_DEADLINE_MS;
      try {
        // An earlier try that was only slow counts too.
        tries.push(queue.sendBatch(batch));
        await withDeadline(Promise.any(tries), deadlineMs, () => new Error("the send hung"));
        tries = [];
        unsent.splice(0, batch.length);
        this.#log.debug({ messages: batch.length }, "wake-ups sent");
      } catch (error) {
        this.#failures += 1;
        this.#log.warn(
          { messages: batch.length, fault: faultOf(error), code: platformCodeOf(error) },
          "wake-ups were not sent",
        );
      }
    }
  }
}
