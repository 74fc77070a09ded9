import { LRUCache } from "lru-cache";
import { RelayError } from "./errors.ts";
import type { OverloadCause } from "./overload.ts";
import { SECOND_MS } from "./units.ts";

/** Whoever has been quiet may use this much of their rate at once. */
export const RATE_BURST_MS = 10 * SECOND_MS;
/** Past this the least recently used bucket is forgotten, which gives its owner a fresh burst. */
const BUCKETS = 10_000;

/** A token bucket for each key, in this process's memory. */
export class TokenBuckets {
  readonly #buckets = new LRUCache<string, { tokens: number; atMs: number }>({ max: BUCKETS });

  /** False if the bucket is empty. One token is enough for any cost, and the rest is then owed. */
  take(key: string, perS: number, nowMs: number, cost = 1): boolean {
    const most = (perS * RATE_BURST_MS) / 1000;
    const { tokens: before, atMs } = this.#buckets.get(key) ?? { tokens: most, atMs: nowMs };
    const tokens = Math.min(before + (Math.max(nowMs - atMs, 0) * perS) / 1000, most);
    this.#buckets.set(key, { tokens: tokens < 1 ? tokens : tokens - cost, atMs: nowMs });
    return tokens >= 1;
  }
}

/** Limits each account's requests of one kind. */
export class RateLimiter {
  readonly #buckets = new TokenBuckets();
  readonly #what: string;
  readonly #cause: OverloadCause;

  /** `what` names the requests in the refusal, such as "API calls". */
  constructor(what: string, cause: OverloadCause) {
    this.#what = what;
    this.#cause = cause;
  }

  /** Counts one request, or refuses it with a 429. */
  take(tenantId: string, perS: number, nowMs: number): void {
    if (this.#buckets.take(tenantId, perS, nowMs)) return;
    const detail = `The account is past its limit of ${perS} ${this.#what} a second.`;
    const refusal = new RelayError("rate_limited", detail, "Try again shortly.", { "retry-after": "1" });
    throw Object.assign(refusal, { overload: { cause: this.#cause, tenantId } });
  }
}
