import { attempt, createSettler, faultOf, type Lease, type Relay, replaysBehind, type Sender } from "@anyhook/core";
import type { AttemptResult, LeaseTerms } from "@anyhook/db";
import { settleInLanes } from "./settle-lanes.ts";
import { Shares } from "./shares.ts";

/** How many successes may give up their slot before they are recorded. A crash would repeat them. */
const NODE_UNSETTLED_RESULTS = 1024;
/** How long a success waits for others, so that one commit records them all. */
const NODE_SETTLE_LINGER_MS = 25;
/** With more than this in flight to a destination that has a script, its successes give up their slots together. */
const BUSY_SCRIPT_ATTEMPTS = 16;

/** What the scheduler needs from its process in order to make attempts. */
export interface SendingHost {
  send: Sender;
  /** Told of each attempt as it ends, for metrics. */
  onAttempt?(lease: LeaseTerms, result: AttemptResult): void;
}

interface Listener {
  /** An attempt has given up its slot. */
  onRoom(destinationId: string, succeeded: boolean): void;
  onWork(destinationId: string): void;
}

/** This process's attempts, from their start until they are recorded. */
export class Attempts {
  readonly shares = new Shares();
  readonly running = new Set<Promise<void>>();
  readonly #relay: Relay;
  readonly #host: SendingHost;
  readonly #listener: Listener;
  readonly #settle: ReturnType<typeof createSettler>;
  #unsettled = 0;
  #lastResultAtMs = Number.NEGATIVE_INFINITY;
  #lingering: Promise<void> | null = null;

  constructor(relay: Relay, host: SendingHost, listener: Listener) {
    this.#relay = relay;
    this.#host = host;
    this.#listener = listener;
    this.#settle = settleInLanes(() =>
      createSettler(
        relay,
        async (_results, destinations) => {
          for (const { destinationId, hasWork } of destinations) if (hasWork) listener.onWork(destinationId);
        },
        { tellsIdle: false },
      ),
    );
  }

  /** Takes a slot now, and makes the attempt at once or when `turn` comes. */
  start(lease: Lease, turn?: Promise<void>): void {
    this.shares.take(lease);
    const running = (turn?.then(() => this.#run(lease)) ?? this.#run(lease)).finally(() =>
      this.running.delete(running),
    );
    this.running.add(running);
  }

  async #run(lease: Lease): Promise<void> {
    let result: AttemptResult | undefined;
    let released = false;
    try {
      result = await attempt(this.#relay, this.#host.send, lease, (bytes) => this.shares.grow(lease, bytes));
      if (result.unsent !== "postponed") this.#host.onAttempt?.(lease, result);
      // A failure keeps its slot until it is recorded, so that the breaker hears of it before more are sent.
      released = result.succeeded && this.#unsettled < NODE_UNSETTLED_RESULTS;
      // Scripts end a few at a time, and each few would otherwise cost a claim and a commit of their own.
      if (released && lease.hasScript && this.shares.heldBy(lease.destinationId) > BUSY_SCRIPT_ATTEMPTS)
        await this.#linger();
      if (released) this.#release(lease, result);

      this.#unsettled += 1;
      // A delivery that was sent from memory has no cap, and had none behind it in its order key when it was stored.
      if (released && lease.fromMemory && this.#isBusy()) await this.#linger();
      await this.#settle(result, lease);
      this.#unsettled -= 1;
      if (lease.replayId) await this.#relay.wake(replaysBehind([lease]));
    } catch (error) {
      this.#relay.log.error({ deliveryId: lease.deliveryId, fault: faultOf(error) }, "attempt broke");
    } finally {
      if (!released) this.#release(lease, result);
    }
  }

  #release(lease: Lease, result: AttemptResult | undefined): void {
    const succeeded = result?.succeeded ?? false;
    this.shares.release(lease, succeeded && !result?.slow, result?.unsent === "postponed");
    this.#listener.onRoom(lease.destinationId, succeeded);
  }

  /** Whether results come close enough together for a wait to gather some. */
  #isBusy(): boolean {
    const beforeMs = this.#lastResultAtMs;
    this.#lastResultAtMs = performance.now();
    return this.#unsettled > 1 || this.#lastResultAtMs - beforeMs < NODE_SETTLE_LINGER_MS;
  }

  #linger(): Promise<void> {
    this.#lingering ??= new Promise<void>((resolve) => setTimeout(resolve, NODE_SETTLE_LINGER_MS)).then(() => {
      this.#lingering = null;
    });
    return this.#lingering;
  }
}
