import { BoundedMap } from "./bounded-map.ts";
import { RelayError } from "./errors.ts";
import type { OverloadCause } from "./overload.ts";
import { SECOND_MS } from "./units.ts";

/** An account that has been quiet may use this much of its rate at once. */
const RATE_BURST_MS = 10 * SECOND_MS;
/** Past this the oldest bucket is forgotten, which gives its account a fresh burst. */
const RATE_LIMITED_ACCOUNTS = 10_000;

/** A bucket for each account, in this process's memory, that holds a burst of ten seconds' worth. */
export class RateLimiter {
  readonly #buckets = new BoundedMap<string, { tokens: number; atMs: number }>(RATE_LIMITED_ACCOUNTS);
  readonly #what: string;
  readonly #cause: OverloadCause;

  /** `what` names the requests in the refusal, such as "API calls". */
  constructor(what: string, cause: OverloadCause) {
    this.#cause = cause;
    this.#what = what;
  }

  /** Counts one request, or refuses it with a 429. */
  take(tenantId: string, perS: number, nowMs: number): void {
    const most = (perS * RATE_BURST_MS) / 1000;
    const { tokens: before, atMs } = this.#buckets.get(tenantId) ?? { tokens: most, atMs: nowMs };
    const tokens = Math.min(before + (Math.max(nowMs - atMs, 0) * perS) / 1000, most);
    this.#buckets.set(tenantId, { tokens: tokens < 1 ? tokens : tokens - 1, atMs: nowMs });
    if (tokens >= 1) return;
    const detail = `The account is past its limit of ${perS} ${this.#what} a second.`;
    const refusal = new RelayError("rate_limited", detail, "Try again shortly.", { "retry-after": "1" });
    throw Object.assign(refusal, { overload: { cause: this.#cause, tenantId } });
  }
}
