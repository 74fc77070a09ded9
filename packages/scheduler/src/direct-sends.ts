import {
  faultOf,
  isPastUpgradeWindow,
  type Judged,
  LEASE_GRACE_MS,
  type Lease,
  leasesFromAccept,
  type NewEvent,
  newId,
  type Relay,
  SECOND_MS,
  storeEvents,
} from "@anyhook/core";
import { type Acceptance, onlyDeliveryId, returnLeases } from "@anyhook/db";
import type { Attempts } from "./attempts.ts";
import type { LostLeases } from "./lost-leases.ts";
import { SMALL_BODY_BYTES } from "./shares.ts";

/** The largest body that is sent from memory. A larger one is read back by a claim, when there is room. */
export const DIRECT_BODY_BYTES = SMALL_BODY_BYTES;
/** How many leases may wait for a slot: for one destination, and for all of them. */
const DIRECT_LINE_LEASES = 256;
const DIRECT_LINED_UP_LEASES = 1024;
/** A lease that has waited this long is given back, well before it could run out. */
export const DIRECT_WAIT_MS = SECOND_MS;
const DIRECT_LINE_CHECK_MS = 50;

export interface Admitted {
  event: NewEvent;
  judged: Judged;
}

/**
 * Stores new deliveries already leased and sends them from memory, which saves a claim and reading them back.
 * A lease that finds no slot waits in a short line, and is given back if its turn does not come.
 */
export class DirectSends {
  readonly running = new Set<Promise<unknown>>();
  readonly #relay: Relay;
  readonly #attempts: Attempts;
  readonly #lines = new Map<string, { lease: Lease; askedAtMs: number }[]>();
  readonly #lostLeases: LostLeases;
  #linedUp = 0;
  #watching = false;

  constructor(relay: Relay, attempts: Attempts, lostLeases: LostLeases) {
    this.#relay = relay;
    this.#attempts = attempts;
    this.#lostLeases = lostLeases;
  }

  accept(batch: Admitted[]): Promise<Acceptance[]> {
    return this.#track(this.#accept(batch));
  }

  /** After a failure the line goes back to the database, where a breaker can hold it. */
  onAttemptEnded(destinationId: string, succeeded: boolean): void {
    this.#moveLine(destinationId, !succeeded);
  }

  onRoom(destinationId: string): void {
    this.#moveLine(destinationId);
  }

  async #accept(batch: Admitted[]): Promise<Acceptance[]> {
    const askedAtMs = performance.now();
    const events = this.#withLeaseIds(batch, await isPastUpgradeWindow(this.#relay));
    const answers = await this.#lostLeases.watch(
      (token) => storeEvents(this.#relay, events, { graceMs: LEASE_GRACE_MS, token }),
      () => [...new Set(events.flatMap(({ destinationIds }) => destinationIds))],
    );
    for (const [index, { judged }] of batch.entries()) {
      for (const lease of leasesFromAccept(events[index] as NewEvent, judged, answers[index] as Acceptance)) {
        const line = this.#lines.get(lease.destinationId) ?? [];
        this.#lines.set(lease.destinationId, line);
        line.push({ lease, askedAtMs });
        this.#linedUp += 1;
      }
    }
    // Sending starts in the next turn, so that the senders get their answers first.
    void this.#track(new Promise((resolve) => setImmediate(resolve)).then(() => this.#watchLines()));
    return answers;
  }

  /** Asks for a lease wherever there is room here. The database decides which destinations may have one. */
  #withLeaseIds(batch: Admitted[], mayBeOnly: boolean): NewEvent[] {
    const rooms = new Map<string, number>();
    let allRoom = Math.min(DIRECT_LINED_UP_LEASES, this.#attempts.shares.free.attempts) - this.#linedUp;
    return batch.map(({ event, judged: { route } }) => {
      for (const id of event.destinationIds) this.#attempts.shares.learn(id, route.tenantId);
      // For an item of a batch, what is in memory is the whole request.
      if (event.bodyBytes > DIRECT_BODY_BYTES || event.batchId) return event;
      event.leaseIds = event.destinationIds.map((id) => {
        if (!route.destinations.find((destination) => destination.id === id)?.direct) return null;
        const room = rooms.get(id) ?? this.#roomOf(id);
        rooms.set(id, room - 1);
        if (room <= 0 || allRoom-- <= 0) return null;
        return mayBeOnly && event.destinationIds.length === 1 ? onlyDeliveryId(event.id) : newId(this.#relay.nowMs());
      });
      return event;
    });
  }

  /** Only a destination that is answering gets a line. */
  #roomOf(destinationId: string): number {
    const { shares } = this.#attempts;
    const inLine = this.#lines.get(destinationId)?.length ?? 0;
    return shares.slotsFor(destinationId) + (shares.isAnswering(destinationId) ? DIRECT_LINE_LEASES : 0) - inLine;
  }

  async #watchLines(): Promise<void> {
    for (const id of this.#lines.keys()) this.#moveLine(id);
    if (this.#watching) return;
    this.#watching = true;
    while (this.#lines.size > 0) {
      await new Promise((resolve) => setTimeout(resolve, DIRECT_LINE_CHECK_MS));
      for (const id of this.#lines.keys()) this.#moveLine(id);
    }
    this.#watching = false;
  }

  #moveLine(destinationId: string, isFailing = false): void {
    const line = this.#lines.get(destinationId);
    if (!line) return;
    const nowMs = performance.now();
    const stale: string[] = [];
    for (let next = line[0]; next; next = line[0]) {
      if (isFailing || nowMs - next.askedAtMs > DIRECT_WAIT_MS) stale.push(next.lease.deliveryId);
      else if (this.#attempts.shares.slotsFor(destinationId) > 0) this.#attempts.start(next.lease);
      else break;
      line.shift();
      this.#linedUp -= 1;
    }
    if (line.length === 0) this.#lines.delete(destinationId);
    if (stale.length > 0) void this.#track(this.#giveBack(destinationId, stale));
  }

  async #giveBack(id: string, deliveryIds: string[]): Promise<void> {
    await returnLeases(this.#relay.db, id, deliveryIds).then(
      () => this.#relay.wake([{ kind: "destination", id }]),
      (error) => this.#relay.log.warn({ fault: faultOf(error) }, "unused leases are left to run out"),
    );
  }

  #track<Value>(work: Promise<Value>): Promise<Value> {
    const forget = () => this.running.delete(ended);
    const ended: Promise<unknown> = work.then(forget, forget);
    this.running.add(ended);
    return work;
  }
}
