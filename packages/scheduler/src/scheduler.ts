import { type Relay, type SpoolWork, stepJob, sweepJobs, type Work } from "@anyhook/core";
import type { SendingHost } from "./attempts.ts";
import { Dispatcher } from "./dispatcher.ts";
import { JobQueue } from "./job-queue.ts";
import { repeat } from "./repeat.ts";

/** A retry, or an event that another process stored, is noticed at most this late. */
const NODE_POLL_INTERVAL_MS = 250;

/** Everything that happens after an event is stored: attempts and jobs. */
export class Scheduler {
  readonly #relay: Relay;
  readonly #dispatcher: Dispatcher;
  readonly #jobs: JobQueue;
  readonly #slowJobs: JobQueue;
  #stopTimers: (() => Promise<void>)[] = [];

  constructor(relay: Relay, host: SendingHost) {
    this.#relay = relay;
    this.#dispatcher = new Dispatcher(relay, host);
    this.#jobs = new JobQueue(relay.log);
    this.#slowJobs = new JobQueue(relay.log);
  }

  take(work: Exclude<Work, SpoolWork>): void {
    if (work.kind === "destination") {
      this.#dispatcher.wake(work.id);
      return;
    }
    // The sweep will find it.
    if (work.afterMs) return;
    (work.slow ? this.#slowJobs : this.#jobs).add(work.id, async () => {
      if ((await stepJob(this.#relay, work.id)) === "more") this.take(work);
    });
  }

  readonly accept: Dispatcher["accept"] = (batch) => this.#dispatcher.accept(batch);

  poll(): Promise<void> {
    return this.#dispatcher.poll();
  }

  async sweep(): Promise<void> {
    await this.#relay.wake(await sweepJobs(this.#relay));
  }

  startTimers(): void {
    const { log, settings } = this.#relay;
    this.#stopTimers = [
      repeat("poll", NODE_POLL_INTERVAL_MS, log, () => this.poll()),
      repeat("sweep", settings.sweepIntervalMs, log, () => this.sweep()),
    ];
  }

  /** Resolves when no attempt or step is under way. */
  async idle(): Promise<void> {
    const parts = [this.#dispatcher, this.#jobs, this.#slowJobs];
    while (parts.some(({ busy }) => busy)) await Promise.all(parts.map((part) => part.idle()));
  }

  async stop(): Promise<void> {
    await Promise.all([
      ...this.#stopTimers.map((stop) => stop()),
      this.#dispatcher.stop(),
      this.#jobs.stop(),
      this.#slowJobs.stop(),
    ]);
  }
}
