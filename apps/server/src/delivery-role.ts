import {
  NODE_POLL_INTERVAL_MS,
  type Relay,
  type Sender,
  stepPrune,
  stepReplay,
  sweep,
  type Work,
  wakeDueDestinations,
} from "@anyhook/core";
import { Dispatcher } from "./dispatcher.ts";
import { JobQueue } from "./job-queue.ts";
import { repeat } from "./repeat.ts";

/** Everything that happens after an event is stored: attempts, range replays and clean-up. */
export class DeliveryRole {
  readonly #relay: Relay;
  readonly #dispatcher: Dispatcher;
  readonly #jobs: JobQueue;
  #stopTimers: (() => Promise<void>)[] = [];

  constructor(relay: Relay, send: Sender) {
    this.#relay = relay;
    this.#dispatcher = new Dispatcher(relay, send);
    this.#jobs = new JobQueue(relay.log);
  }

  take(work: Work): void {
    const relay = this.#relay;
    if (work.kind === "destination") this.#dispatcher.wake(work.id);
    if (work.kind === "replay") this.#jobs.add(`replay ${work.id}`, () => stepReplay(relay, work.id));
    if (work.kind === "prune") {
      this.#jobs.add("prune", async () => {
        if (await stepPrune(relay)) this.take(work);
      });
    }
  }

  /** Polling finds retries that have fallen due, and what other processes have stored. */
  startTimers(): void {
    const relay = this.#relay;
    this.#stopTimers = [
      repeat("poll", NODE_POLL_INTERVAL_MS, relay.log, () => wakeDueDestinations(relay)),
      repeat("sweep", relay.settings.sweepIntervalMs, relay.log, () => sweep(relay)),
    ];
  }

  /** Resolves when no attempt or step is under way. */
  async idle(): Promise<void> {
    while (this.#dispatcher.busy || this.#jobs.busy) await Promise.all([this.#dispatcher.idle(), this.#jobs.idle()]);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.#stopTimers.map((stop) => stop()), this.#dispatcher.stop(), this.#jobs.stop()]);
  }
}
