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

/** These three keep a claim short. A lane runs one at a time, so a destination that has just fallen due waits for it. */
const NODE_CLAIM_DESTINATIONS = 32;
const NODE_CLAIM_ROWS = 256;
const NODE_CLAIM_BYTES = 16 * MIB;
/** An account with more destinations than this in line is busy. */
const QUIET_DESTINATIONS = 8;
/**
 * How many of a claim's attempts begin in one turn of the event loop. A neighbour's delivery needs several turns, and a
 * whole claim begun at once makes each last about 100 ms.
 */
const STARTS_PER_TURN = 8;

const nextTurn = () => new Promise<void>((resolve) => setImmediate(resolve));

/** Destinations that may have due work, and the loop that claims for them. */
interface Lane {
  wanted: Turns;
  claiming: Promise<void> | null;
}

interface Asked {
  id: string;
  slots: number;
  bytes: number;
  endPromise(): void;
}

const bytesOf = (leases: Lease[]) => leases.reduce((sum, { bodyBytes }) => sum + bodyBytes, 0);

function endPromises(destinations: Asked[]): void {
  for (const { endPromise } of destinations) endPromise();
}

/** Keeps this process's attempts going, by claiming what there is room for. */
export class Dispatcher {
  readonly #relay: Relay;
  readonly #attempts: Attempts;
  readonly #shares: Shares;
  readonly #direct: DirectSends;
  readonly #lostLeases = new LostLeases();
  /** A busy account's claims are full and slow. They have their own lane, so that the others never wait for one. */
  readonly #busyLane: Lane = { wanted: new Turns(), claiming: null };
  readonly #quietLane: Lane = { wanted: new Turns(), claiming: null };
  readonly #lanes = [this.#quietLane, this.#busyLane];
  /** Those that had no room at their turn. Each rejoins the line when one of its attempts ends. */
  readonly #full = new Set<string>();
  #stopped = false;

  constructor(relay: Relay, host: SendingHost) {
    this.#relay = relay;
    this.#attempts = new Attempts(relay, host, {
      onRoom: (destinationId, succeeded) => {
        this.#direct.onAttemptEnded(destinationId, succeeded);
        if (this.#full.delete(destinationId)) this.#lineUp(destinationId);
        this.#claimSoon();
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
    return this.#lanes.some(({ claiming }) => claiming) || this.#attempts.running.size + this.#direct.running.size > 0;
  }

  async idle(): Promise<void> {
    while (this.busy)
      await Promise.all([
        ...this.#lanes.map(({ claiming }) => claiming),
        ...this.#attempts.running,
        ...this.#direct.running,
      ]);
  }

  /** Starts nothing more, and waits for the attempts in flight to be recorded. */
  stop(): Promise<void> {
    this.#stopped = true;
    return this.idle();
  }

  #lineUp(destinationId: string): void {
    if (this.#lanes.some(({ wanted }) => wanted.has(destinationId))) return;
    const account = this.#shares.tenantOf(destinationId) ?? "unknown";
    const isBusy =
      this.#shares.isBusy(account) ||
      this.#busyLane.wanted.sizeFor(account) > 0 ||
      this.#quietLane.wanted.sizeFor(account) >= QUIET_DESTINATIONS;
    (isBusy ? this.#busyLane : this.#quietLane).wanted.add(destinationId, account);
  }

  #claimSoon(): void {
    // A batch that has just committed wakes many times in one turn, and they share a claim.
    for (const lane of this.#lanes) {
      if (lane.wanted.size === 0) continue;
      lane.claiming ??= nextTurn().then(() => this.#claimWhileWanted(lane));
    }
  }

  /** A destination with no room and no attempt of its own is left to the next poll. */
  #roomFor(id: string): number {
    const slots = this.#shares.slotsFor(id);
    if (slots <= 0 && this.#shares.heldBy(id) > 0) this.#full.add(id);
    return slots;
  }

  /** Takes destinations out of the line, and holds their slots so that a send from memory cannot take the same ones. */
  #nextDestinations({ wanted }: Lane): Asked[] {
    const ids: string[] = [];
    while (ids.length < NODE_CLAIM_DESTINATIONS && wanted.size > 0) {
      const id = wanted.next() as string;
      if (this.#roomFor(id) > 0) ids.push(id);
    }
    return ids.flatMap((id) => {
      const slots = Math.min(this.#roomFor(id), Math.floor(NODE_CLAIM_ROWS / ids.length));
      if (slots <= 0) return [];
      const endPromise = this.#shares.promise(id, slots);
      return { id, slots, bytes: Math.ceil(this.#shares.bytesFor(id) / ids.length), endPromise };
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

  /** Resolves when the last has begun. */
  #startInTurns(leases: Lease[]): Promise<void> | undefined {
    let turn: Promise<void> | undefined;
    for (const [index, lease] of leases.entries()) {
      if (index > 0 && index % STARTS_PER_TURN === 0) turn = turn?.then(nextTurn) ?? nextTurn();
      this.#attempts.start(lease, turn);
    }
    return turn;
  }

  async #claimWhileWanted(lane: Lane): Promise<void> {
    try {
      while (!this.#stopped && lane.wanted.size > 0) {
        // The other lane may be counting on the same room, so the bounds can be passed by one claim.
        const maxRows = Math.min(NODE_CLAIM_ROWS, this.#shares.free.attempts);
        const maxBytes = Math.min(NODE_CLAIM_BYTES, this.#shares.free.bytes);
        if (maxRows <= 0 || maxBytes <= 0) return;
        const destinations = this.#nextDestinations(lane);
        if (destinations.length === 0) continue;

        const leases = await this.#claim(destinations, maxRows, maxBytes).catch((error) => {
          endPromises(destinations);
          throw error;
        });
        endPromises(destinations);
        const started = this.#startInTurns(leases);
        for (const { id } of destinations) this.#direct.onRoom(id);
        void this.#relay.wake(replaysBehind(leases));

        // Those that may have more go to the back of the line, the least served first.
        const cutShort = leases.length === maxRows || bytesOf(leases) >= maxBytes;
        const got = (id: string) => leases.filter((lease) => lease.destinationId === id);
        const unfinished = destinations.filter(
          ({ id, slots, bytes }) => cutShort || got(id).length === slots || bytesOf(got(id)) >= bytes,
        );
        for (const { id } of unfinished.sort((a, b) => got(a.id).length - got(b.id).length)) this.wake(id);
        await started;
      }
    } catch (error) {
      // The next poll finds the same work.
      this.#relay.log.error({ fault: faultOf(error) }, "deliveries could not be claimed");
    } finally {
      lane.claiming = null;
    }
  }
}
