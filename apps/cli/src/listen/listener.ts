import { setTimeout as sleep } from "node:timers/promises";
import { MAX_HEADER_CHARS } from "@anyhook/core";
import type { PulledDelivery } from "@anyhook/sdk/client";
import { note } from "../terminal/output.ts";
import type { Forwarded, LocalServer } from "./local-server.ts";
import type { RelayLink } from "./relay-link.ts";

const MAX_FORWARDS_AT_ONCE = 10;
/** How long an event waits for the answer to the one before. A full batch must start within a lease's grace. */
const TURN_WAIT_MS = 500;
/** Each pull costs the relay a query, so it is long. Some proxies cut a request off at 30 seconds. */
const PULL_WAIT_S = 28;
const PORT_PROBE_INTERVAL_MS = 250;
/** For attempts under way at Ctrl-C to be reported, so that they are not made again. */
const STOP_GRACE_MS = 2000;

interface Parts {
  relay: RelayLink;
  /** The app's slug and the pull destination's id. */
  params: { slug: string; id: string };
  local: LocalServer;
  show(delivery: PulledDelivery, forwarded: Forwarded): void;
}

const atMost = (ms: number, work: Promise<unknown>) => Promise.race([work, sleep(ms, undefined, { ref: false })]);

/** Pulls deliveries, forwards them and reports each result. */
export class Listener {
  readonly #parts: Parts;
  readonly #running = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #ended = new AbortController();
  #failure: unknown;
  /** Leases may be out that no one will report: those of an earlier run, or ones that the local server refused. */
  #mustResume = true;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  stop(): void {
    this.#stopping.abort();
  }

  /** Ends after `stop`, or with a refusal from the relay that waiting will not cure. */
  async run(): Promise<void> {
    const { signal } = this.#stopping;
    try {
      while (!signal.aborted) await this.#forwardInTurn(await this.#pull());
    } catch (error) {
      if (!signal.aborted) this.#failure = error;
    }
    await atMost(STOP_GRACE_MS, Promise.all(this.#running));
    this.#ended.abort();
    if (this.#failure) throw this.#failure;
  }

  /** Waits for attempts under way to end, and rejects on a stop. */
  async #untilAtMost(attempts: number): Promise<void> {
    while (this.#running.size > attempts) {
      await atMost(TURN_WAIT_MS, Promise.race(this.#running));
      this.#stopping.signal.throwIfAborted();
    }
  }

  async #untilLocalIsUp(): Promise<void> {
    const { local } = this.#parts;
    const refusal = await local.refusal();
    if (!refusal) return;
    note(`${local.url.host} is not answering (${refusal}). Events wait until it does.`);
    do await sleep(PORT_PROBE_INTERVAL_MS, undefined, { signal: this.#stopping.signal });
    while (await local.refusal());
    note(`${local.url.host} is answering.`);
  }

  #pull(): Promise<PulledDelivery[]> {
    const { relay, params } = this.#parts;
    const { signal } = this.#stopping;
    return relay.persist(async (client, isRepeat) => {
      const resume = this.#mustResume || isRepeat;
      // Resuming would hand out our own attempts a second time.
      await this.#untilAtMost(resume ? 0 : MAX_FORWARDS_AT_ONCE - 1);
      if (resume) {
        await this.#untilLocalIsUp();
        this.#mustResume = false;
      }
      const body = { resume, limit: MAX_FORWARDS_AT_ONCE - this.#running.size, wait_s: resume ? 0 : PULL_WAIT_S };
      return (await client.call("POST /apps/{slug}/destinations/{id}/pull", { params, body, signal })).deliveries;
    }, signal);
  }

  /** One after another while the handler is quick, and side by side when it is not. */
  async #forwardInTurn(deliveries: PulledDelivery[]): Promise<void> {
    for (const delivery of deliveries) {
      if (this.#mustResume || this.#stopping.signal.aborted) return;
      const forwarding = this.#parts.local.forward(delivery, this.#ended.signal).then((forwarded) => {
        if (!forwarded) this.#mustResume = true;
        return forwarded;
      });
      const running = forwarding
        .then((forwarded) => (forwarded ? this.#report(delivery, forwarded) : undefined))
        .catch((error) => {
          this.#failure ??= error;
          this.stop();
        })
        .finally(() => this.#running.delete(running));
      this.#running.add(running);
      await atMost(TURN_WAIT_MS, forwarding);
    }
  }

  async #report(delivery: PulledDelivery, forwarded: Forwarded): Promise<void> {
    const { relay, params, show } = this.#parts;
    const { signal } = this.#ended;
    show(delivery, forwarded);
    const body = {
      lease: delivery.lease,
      response_status: forwarded.responseStatus,
      response_body: forwarded.responseBody,
      retry_after: forwarded.retryAfter?.slice(0, MAX_HEADER_CHARS),
      error: forwarded.error,
      duration_ms: forwarded.durationMs,
    };
    await relay.persist(
      (client) => client.call("POST /apps/{slug}/destinations/{id}/results", { params, body, signal }),
      signal,
    );
  }
}
