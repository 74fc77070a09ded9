import { claim, faultOf, MIB, type Relay, replaysBehind } from "@anyhook/core";
import type { Acceptance } from "@anyhook/db";
import { Attempts, type SendingHost } from "./attempts.ts";
import { type Admitted, DirectSends } from "./direct-sends.ts";
import type { Shares } from "./shares.ts";

/** These two bound one claim, so that it holds its locks briefly. */
const NODE_CLAIM_ROWS = 256;
const NODE_CLAIM_BYTES = 16 * MIB;

/** Keeps this process's attempts going, by claiming what there is room for. */
export class Dispatcher {
  readonly shares: Shares;
  readonly #relay: Relay;
  readonly #attempts: Attempts;
  readonly #direct: DirectSends;
  /** Destinations that may have due work. One that has been served rejoins at the back. */
  readonly #wanted = new Set<string>();
  #claiming: Promise<void> | null = null;
  #stopped = false;

  constructor(relay: Relay, host: SendingHost) {
    this.#relay = relay;
    this.#attempts = new Attempts(relay, host, {
      onRoom: (destinationId, succeeded) => {
        this.#direct.onAttemptEnded(destinationId, succeeded);
        if (this.#wanted.size > 0) this.#claimSoon();
      },
      onWork: (destinationId) => this.wake(destinationId),
    });
    this.#direct = new DirectSends(relay, this.#attempts);
    this.shares = this.#attempts.shares;
  }

  /** Stores events, and starts on those of their deliveries that need no claim. Undefined once it is stopping. */
  accept(batch: Admitted[]): Promise<Acceptance[]> | undefined {
    return this.#stopped ? undefined : this.#direct.accept(batch);
  }

  wake(destinationId: string): void {
    this.#wanted.add(destinationId);
    this.#claimSoon();
  }

  get busy(): boolean {
    return this.#claiming !== null || this.#attempts.running.size + this.#direct.running.size > 0;
  }

  async idle(): Promise<void> {
    while (this.busy) await Promise.all([this.#claiming, ...this.#attempts.running, ...this.#direct.running]);
  }

  /** Starts nothing more, and waits for the attempts in flight to be recorded. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.idle();
  }

  #claimSoon(): void {
    // A batch that has just committed wakes many times in one turn; they share a claim.
    this.#claiming ??= new Promise<void>((resolve) => setImmediate(resolve)).then(() => this.#claimWhileWanted());
  }

  #destinationsWithRoom(): { id: string; slots: number; bytes: number }[] {
    const found = [];
    for (const id of this.#wanted) {
      const slots = this.shares.slotsFor(id);
      if (slots > 0) found.push({ id, slots });
      if (found.length === NODE_CLAIM_ROWS) break;
    }
    const share = Math.floor(NODE_CLAIM_ROWS / found.length);
    return found.map(({ id, slots }) => ({
      id,
      slots: Math.min(slots, share),
      bytes: Math.ceil(this.shares.bytesFor(id) / found.length),
    }));
  }

  async #claimWhileWanted(): Promise<void> {
    try {
      while (!this.#stopped) {
        const destinations = this.#destinationsWithRoom();
        const maxRows = Math.min(NODE_CLAIM_ROWS, this.shares.free.attempts);
        const maxBytes = Math.min(NODE_CLAIM_BYTES, this.shares.free.bytes);
        if (destinations.length === 0 || maxRows <= 0 || maxBytes <= 0) return;

        // Before the claim, so that a wake-up which arrives during it is kept.
        for (const { id } of destinations) this.#wanted.delete(id);
        // Held meanwhile, or a delivery that is sent from memory could take the same slot.
        this.shares.promise(destinations);
        const leases = await claim(this.#relay, {
          destinations,
          maxRows,
          maxBytes,
          skipTenantIds: this.shares.fullTenants(),
        });
        this.shares.promise([]);
        for (const lease of leases) this.#attempts.start(lease);
        for (const { id } of destinations) this.#direct.onRoom(id);
        void this.#relay.wake(replaysBehind(leases));

        const cutShort = leases.length === maxRows || leases.reduce((sum, one) => sum + one.bodyBytes, 0) >= maxBytes;
        const got = (id: string) => leases.filter((lease) => lease.destinationId === id).length;
        const unfinished = destinations.filter(({ id, slots }) => cutShort || got(id) === slots);
        for (const { id } of unfinished.sort((a, b) => got(a.id) - got(b.id))) this.#wanted.add(id);
      }
    } catch (error) {
      // The next poll finds the same work.
      this.#relay.log.error({ fault: faultOf(error) }, "deliveries could not be claimed");
    } finally {
      this.shares.promise([]);
      this.#claiming = null;
    }
  }
}
