import { ATTEMPTS_PER_DESTINATION, KIB, MIB, ROUTE_CACHE_ENTRIES, SECOND_MS } from "@anyhook/core";
import type { LeaseTerms } from "@anyhook/db";
import { LRUCache } from "lru-cache";

/** The attempts that a process may have in flight. Each holds a socket. */
const NODE_ATTEMPTS = 4096;
/** The last free slots go only by an account's share, so that a newcomer finds one. */
const NEWCOMERS_ATTEMPTS = 256;
/** A destination gets at most this fraction of what its account may still take. */
const NODE_DESTINATION_SHARE = 1 / 32;
/** The bodies of the attempts in flight. With less, one 25 MiB body would use up its destination's share. */
const NODE_DELIVERY_BUFFER_BYTES = 160 * MIB;
/** Large bodies may not take this last part, so that a few of them cannot keep small ones waiting. */
const SMALL_BODIES_BUFFER_BYTES = 32 * MIB;
export const SMALL_BODY_BYTES = 64 * KIB;
/** How long a quick success shows that its destination is still answering. */
const ANSWERING_MS = SECOND_MS / 4;

interface Amount {
  attempts: number;
  bytes: number;
}

interface Known {
  tenantId: string;
  /** As of its last lease. */
  maxConcurrency: number | null;
  /** The slots that quick successes have earned it, and the time of the last. Any other result takes them away. */
  earned: number;
  earnedAtMs: number;
  /**
   * The most slots for one that has a script. It starts at one, grows with each attempt that is made, and is one again
   * when any is put off. So little is claimed and opened only to wait for the sandbox.
   */
  ceiling?: number;
}

type Holding = Pick<LeaseTerms, "destinationId" | "tenantId" | "maxConcurrency" | "bodyBytes" | "hasScript">;

const NOTHING: Amount = { attempts: 0, bytes: 0 };

function add(holders: Map<string, Amount>, id: string, sign: 1 | -1, bodyBytes: number): void {
  const { attempts, bytes } = holders.get(id) ?? NOTHING;
  if (attempts + sign === 0) holders.delete(id);
  else holders.set(id, { attempts: attempts + sign, bytes: bytes + sign * bodyBytes });
}

/**
 * Shares out a process's attempts and memory, so that whatever hangs leaves room for a newcomer.
 *
 * An account's share shrinks steeply as the process fills: alone it may hold about 1,100 attempts, and beside
 * hundreds that hang, one or two. A destination that is answering quickly earns slots beyond that, as it gives them back.
 */
export class Shares {
  readonly free: Amount = { attempts: NODE_ATTEMPTS, bytes: NODE_DELIVERY_BUFFER_BYTES };
  readonly #byTenant = new Map<string, Amount>();
  readonly #byDestination = new Map<string, Amount>();
  readonly #known = new LRUCache<string, Known>({ max: ROUTE_CACHE_ENTRIES });
  /** The slots that the claims in flight may fill, by the id of each destination and of each account. */
  readonly #promised = new Map<string, number>();

  learn(destinationId: string, tenantId: string): Known {
    let known = this.#known.get(destinationId);
    if (!known) {
      known = { tenantId, maxConcurrency: null, earned: 0, earnedAtMs: Number.NEGATIVE_INFINITY };
      this.#known.set(destinationId, known);
    }
    return known;
  }

  tenantOf(destinationId: string): string | undefined {
    return this.#known.get(destinationId)?.tenantId;
  }

  /** Holds slots for a claim. Returns a function that lets them go. */
  promise(destinationId: string, slots: number): () => void {
    const ids = [destinationId, this.tenantOf(destinationId)].filter((id) => id !== undefined);
    const add = (change: number) => {
      for (const id of ids) {
        const promised = (this.#promised.get(id) ?? 0) + change;
        if (promised > 0) this.#promised.set(id, promised);
        else this.#promised.delete(id);
      }
    };
    add(slots);
    return () => add(-slots);
  }

  take(lease: Holding): void {
    const known = this.learn(lease.destinationId, lease.tenantId);
    known.maxConcurrency = lease.maxConcurrency;
    known.ceiling = lease.hasScript ? (known.ceiling ?? 1) : undefined;
    this.#count(lease, 1);
  }

  /** Charges an attempt for the body that its script has made. False where its destination has no room for a large one. */
  grow(lease: Holding, bodyBytes: number): boolean {
    if (bodyBytes <= Math.max(lease.bodyBytes, SMALL_BODY_BYTES)) return true;
    const isFull = this.bytesFor(lease.destinationId) + lease.bodyBytes <= 0 || bodyBytes > this.largestBodyBytes;
    if (isFull) return false;
    this.#count(lease, -1);
    lease.bodyBytes = bodyBytes;
    this.#count(lease, 1);
    return true;
  }

  release(lease: Holding, succeededQuickly: boolean, wasPostponed = false): void {
    const { destinationId } = lease;
    const known = this.learn(destinationId, lease.tenantId);
    // Twice what it was using, so that a busy destination doubles with each round and a quiet one stays small.
    known.earned = succeededQuickly ? Math.max(this.#earnedBy(known), 2 * this.heldBy(destinationId)) : 0;
    known.earnedAtMs = succeededQuickly ? performance.now() : Number.NEGATIVE_INFINITY;
    if (known.ceiling) known.ceiling = wasPostponed ? 1 : known.ceiling + 1;
    this.#count(lease, -1);
  }

  heldBy(destinationId: string): number {
    return (this.#byDestination.get(destinationId) ?? NOTHING).attempts;
  }

  /** Whether an account has more attempts in flight than one destination would have. */
  isBusy(tenantId: string): boolean {
    return (this.#byTenant.get(tenantId) ?? NOTHING).attempts > ATTEMPTS_PER_DESTINATION;
  }

  isAnswering(destinationId: string): boolean {
    return performance.now() - (this.#known.get(destinationId)?.earnedAtMs ?? Number.NEGATIVE_INFINITY) < ANSWERING_MS;
  }

  fullTenants(): string[] {
    return [...this.#byTenant.keys()].filter((id) => this.#attemptsLeftTo(id) <= 0 || this.#bytesLeftTo(id) <= 0);
  }

  /** How many more attempts this destination may start. One whose account is not known yet gets a single one. */
  slotsFor(destinationId: string): number {
    const known = this.#known.get(destinationId);
    if (!known) return 1;
    if (this.bytesFor(destinationId) <= 0) return 0;

    const held = this.heldBy(destinationId) + (this.#promised.get(destinationId) ?? 0);
    const left = this.#attemptsLeftTo(known.tenantId);
    // Each of its own attempts takes five from what is left. Adding them back lets it have its whole cap when alone.
    const byShare = Math.min(left, Math.ceil((left + 5 * held) * NODE_DESTINATION_SHARE) - held);
    const spare = Math.floor((this.free.attempts - NEWCOMERS_ATTEMPTS) / 8);
    const byEarning = Math.min(this.#earnedBy(known), spare, NODE_ATTEMPTS * NODE_DESTINATION_SHARE) - held;
    // The database enforces a cap, which may have been raised since. Here it only lets one exceed the default.
    const most = Math.max(known.maxConcurrency ?? 0, ATTEMPTS_PER_DESTINATION);
    return Math.min(Math.max(byShare, byEarning), most - held, (known.ceiling ?? most) - held);
  }

  /** How many more bytes it may hold. The last body may cross this. */
  bytesFor(destinationId: string): number {
    const tenantId = this.tenantOf(destinationId);
    if (!tenantId) return 1;
    return this.#bytesLeftTo(tenantId) / 4 - (this.#byDestination.get(destinationId) ?? NOTHING).bytes;
  }

  get largestBodyBytes(): number {
    return Math.max(this.free.bytes - SMALL_BODIES_BUFFER_BYTES, SMALL_BODY_BYTES);
  }

  /** After a silence it keeps one slot, with which to show that it still answers. */
  #earnedBy({ earned, earnedAtMs }: Known): number {
    return performance.now() - earnedAtMs < ANSWERING_MS ? earned : Math.min(earned, 1);
  }

  #attemptsLeftTo(tenantId: string): number {
    const share = Math.ceil(NODE_ATTEMPTS * (Math.max(this.free.attempts, 0) / NODE_ATTEMPTS) ** 4);
    return share - (this.#byTenant.get(tenantId) ?? NOTHING).attempts - (this.#promised.get(tenantId) ?? 0);
  }

  /** An account may hold only as many bytes as are still free. */
  #bytesLeftTo(tenantId: string): number {
    return this.free.bytes - (this.#byTenant.get(tenantId) ?? NOTHING).bytes;
  }

  #count({ tenantId, destinationId, bodyBytes }: Holding, sign: 1 | -1): void {
    this.free.attempts -= sign;
    this.free.bytes -= sign * bodyBytes;
    add(this.#byTenant, tenantId, sign, bodyBytes);
    add(this.#byDestination, destinationId, sign, bodyBytes);
  }
}
