import {
  claim,
  faultOf,
  findDue,
  HIGHEST_MAX_BODY_BYTES,
  type Lease,
  MIB,
  type Relay,
  replaysBehind,
  SENT_KINDS,
} from "@anyhook/core";
import type { Acceptance } from "@anyhook/db";
import { Attempts, type SendingHost } from "./attempts.ts";
import { type Admitted, DirectSends } from "./direct-sends.ts";
import { LostLeases } from "./lost-leases.ts";
import type { Shares } from "./shares.ts";
import { Turns } from "./turns.ts";

/** These three keep a claim short. There is one at a time, so a destination that has just fallen due waits for it. */
const NODE_CLAIM_DESTINATIONS = 32;
const NODE_CLAIM_ROWS = 256;
const NODE_CLAIM_BYTES = 16 * MIB;

interface Asked {
  id: string;
  slots: number;
  bytes: number;
}

/** Keeps this process's attempts going, by claiming what there is room for. */
export class Dispatcher {
  readonly #relay: Relay;
  readonly #attempts: Attempts;
  readonly #shares: Shares;
  readonly #direct: DirectSends;
  readonly #lostLeases = new LostLeases();
  /** Destinations that may have due work. */
  readonly #wanted = new Turns();
  /** Those that had no room at their turn. Each rejoins the line when one of its attempts ends. */
  readonly #full = new Set<string>();
  #claiming: Promise<void> | null = null;
  #stopped = false;

  constructor(relay: Relay, host: SendingHost) {
    this.#relay = relay;
    this.#attempts = new Attempts(relay, host, {
      onRoom: (destinationId, succeeded) => {
        this.#direct.onAttemptEnded(destinationId, succeeded);
        if (this.#full.delete(destinationId)) this.#lineUp(destinationId);
        if (this.#wanted.size > 0) this.#claimSoon();
      },
      onWork: (destinationId) => this.wake(destinationId),
    });
    this.#direct = new DirectSends(relay, this.#attempts, this.#lostLeases);
    this.#shares = this.#attempts.shares;
  }

  /** Stores events, and starts on those of their deliveries that need no claim. Undefined once it is stopping. */
  accept(batch: Admitted[]): Promise<Acceptance[]> | undefined {
    return this.#stopped ? undefined : this.#direct.accept(batch);
  }

  wake(destinationId: string): void {
    this.#lineUp(destinationId);
    this.#claimSoon();
  }

  /** Finds retries that have fallen due, and what other processes have stored. */
  async poll(): Promise<void> {
    await this.#lostLeases.giveBack(this.#relay);
    for (const { id, tenantId } of await findDue(this.#relay)) {
      this.#shares.learn(id, tenantId);
      this.wake(id);
    }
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

  #lineUp(destinationId: string): void {
    this.#wanted.add(destinationId, this.#shares.tenantOf(destinationId) ?? "unknown");
  }

  #claimSoon(): void {
    // A batch that has just committed wakes many times in one turn, and they share a claim.
    this.#claiming ??= new Promise<void>((resolve) => setImmediate(resolve)).then(() => this.#claimWhileWanted());
  }

  /** A destination with no room and no attempt of its own is left to the next poll. */
  #roomFor(id: string): number {
    const slots = this.#shares.slotsFor(id);
    if (slots <= 0 && this.#shares.heldBy(id) > 0) this.#full.add(id);
    return slots;
  }

  /** Takes destinations out of the line, and holds their slots so that a send from memory cannot take the same ones. */
  #nextDestinations(): Asked[] {
    const ids: string[] = [];
    while (ids.length < NODE_CLAIM_DESTINATIONS && this.#wanted.size > 0) {
      const id = this.#wanted.next() as string;
      if (this.#roomFor(id) > 0) ids.push(id);
    }
    return ids.flatMap((id) => {
      const slots = Math.min(this.#roomFor(id), Math.floor(NODE_CLAIM_ROWS / ids.length));
      if (slots <= 0) return [];
      this.#shares.promise(id, slots);
      return { id, slots, bytes: Math.ceil(this.#shares.bytesFor(id) / ids.length) };
    });
  }

  #claim(destinations: Asked[], maxRows: number, maxBytes: number): Promise<Lease[]> {
    const shares = this.#shares;
    const { largestBodyBytes } = shares;
    // Only a destination whose account is not known here could get past that account's share.
    const checked = new Set(destinations.map(({ id }) => shares.tenantOf(id)));
    const request = {
      ...{ kinds: SENT_KINDS, destinations, maxRows, maxBytes },
      largestBodyBytes: largestBodyBytes < HIGHEST_MAX_BODY_BYTES ? largestBodyBytes : undefined,
      skipTenantIds: checked.has(undefined) ? shares.fullTenants().filter((id) => !checked.has(id)) : [],
    };
    return this.#lostLeases.watch(
      (leaseToken) => claim(this.#relay, { ...request, leaseToken }),
      () => destinations.map(({ id }) => id),
    );
  }

  async #claimWhileWanted(): Promise<void> {
    try {
      while (!this.#stopped && this.#wanted.size > 0) {
        const maxRows = Math.min(NODE_CLAIM_ROWS, this.#shares.free.attempts);
        const maxBytes = Math.min(NODE_CLAIM_BYTES, this.#shares.free.bytes);
        if (maxRows <= 0 || maxBytes <= 0) return;
        const destinations = this.#nextDestinations();
        if (destinations.length === 0) continue;

        const leases = await this.#claim(destinations, maxRows, maxBytes);
        this.#shares.endPromises();
        for (const lease of leases) this.#attempts.start(lease);
        for (const { id } of destinations) this.#direct.onRoom(id);
        void this.#relay.wake(replaysBehind(leases));

        // Those that may have more go to the back of the line, the least served first.
        const cutShort = leases.length === maxRows || leases.reduce((sum, one) => sum + one.bodyBytes, 0) >= maxBytes;
        const got = (id: string) => leases.filter((lease) => lease.destinationId === id).length;
        const unfinished = destinations.filter(({ id, slots }) => cutShort || got(id) === slots);
        for (const { id } of unfinished.sort((a, b) => got(a.id) - got(b.id))) this.#lineUp(id);
      }
    } catch (error) {
      // The next poll finds the same work.
      this.#relay.log.error({ fault: faultOf(error) }, "deliveries could not be claimed");
    } finally {
      this.#shares.endPromises();
      this.#claiming = null;
    }
  }
}
