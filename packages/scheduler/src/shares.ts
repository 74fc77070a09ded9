import { ATTEMPTS_PER_DESTINATION, BoundedMap, MIB, ROUTE_CACHE_ENTRIES } from "@anyhook/core";
import type { Lease } from "@anyhook/db";

/** The attempts that a process may have in flight. Each holds a socket. */
const NODE_ATTEMPTS = 4096;
/** A destination gets at most this fraction of what its account may still take of a process. */
const NODE_DESTINATION_SHARE = 1 / 32;
/** The bodies of those attempts. With less, one 25 MiB body would use up its destination's share. */
const NODE_DELIVERY_BUFFER_BYTES = 160 * MIB;

interface Amount {
  attempts: number;
  bytes: number;
}

type Holding = Pick<Lease, "destinationId" | "tenantId" | "maxConcurrency" | "bodyBytes">;

const NOTHING: Amount = { attempts: 0, bytes: 0 };

/**
 * Shares out a process's attempts and memory. An account may hold only as much as is still free, and a
 * destination a fraction of what its account may still take, so whatever hangs leaves room for a newcomer.
 */
export class Shares {
  readonly free: Amount = { attempts: NODE_ATTEMPTS, bytes: NODE_DELIVERY_BUFFER_BYTES };
  readonly #byTenant = new Map<string, Amount>();
  readonly #byDestination = new Map<string, Amount>();
  /** Each destination's account and cap, as of its last lease. */
  readonly #known = new BoundedMap<string, Pick<Lease, "tenantId" | "maxConcurrency">>(ROUTE_CACHE_ENTRIES);
  #promised = new Map<string, number>();

  /** The slots that the claim in flight may fill. */
  promise(destinations: { id: string; slots: number }[]): void {
    this.#promised = new Map(destinations.map(({ id, slots }) => [id, slots]));
  }

  learn({ destinationId, tenantId, maxConcurrency }: Omit<Holding, "bodyBytes">): void {
    this.#known.set(destinationId, { tenantId, maxConcurrency });
  }

  take(lease: Holding): void {
    this.learn(lease);
    this.#count(lease, 1);
  }

  release(lease: Holding): void {
    this.#count(lease, -1);
  }

  fullTenants(): string[] {
    return [...this.#byTenant.keys()].filter((id) => this.#roomOf(id) === NOTHING);
  }

  /** How many more attempts this destination may start. */
  slotsFor(destinationId: string): number {
    const known = this.#known.get(destinationId);
    const held = this.#byDestination.get(destinationId) ?? NOTHING;
    if (!known) return 1;

    if (this.bytesFor(destinationId) <= 0) return 0;
    const room = this.#roomOf(known.tenantId);
    // Its own attempts do not count against it, so that alone it gets all of its cap.
    const share = Math.ceil((room.attempts + 2 * held.attempts) * NODE_DESTINATION_SHARE);
    // The database holds a cap, which may have been raised since; this only lets one exceed the default.
    const most = Math.min(share, Math.max(known.maxConcurrency ?? 0, ATTEMPTS_PER_DESTINATION));
    return most - held.attempts - (this.#promised.get(destinationId) ?? 0);
  }

  /** How many more bytes it may hold. One whose account is not known yet gets a single body. */
  bytesFor(destinationId: string): number {
    const known = this.#known.get(destinationId);
    if (!known) return 1;
    return this.#roomOf(known.tenantId).bytes / 4 - (this.#byDestination.get(destinationId) ?? NOTHING).bytes;
  }

  #roomOf(tenantId: string): Amount {
    const held = this.#byTenant.get(tenantId) ?? NOTHING;
    const room = { attempts: this.free.attempts - held.attempts, bytes: this.free.bytes - held.bytes };
    return room.attempts > 0 && room.bytes > 0 ? room : NOTHING;
  }

  #count({ tenantId, destinationId, bodyBytes }: Holding, sign: 1 | -1): void {
    this.free.attempts -= sign;
    this.free.bytes -= sign * bodyBytes;
    for (const [holders, id] of [
      [this.#byTenant, tenantId],
      [this.#byDestination, destinationId],
    ] as const) {
      const { attempts, bytes } = holders.get(id) ?? NOTHING;
      if (attempts + sign === 0) holders.delete(id);
      else holders.set(id, { attempts: attempts + sign, bytes: bytes + sign * bodyBytes });
    }
  }
}
