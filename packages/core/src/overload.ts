import type { Log } from "./log.ts";
import { SECOND_MS } from "./units.ts";

/** Each bound that can make the relay refuse a request. These are the labels in the metrics and in the log. */
export const OVERLOAD_CAUSES = [
  "api_rate",
  "body_memory",
  "connections",
  "database_slow",
  "ingest_rate",
  "rejected_rate",
  "spool_full",
  "upload_displaced",
  "upload_timeout",
] as const;
export type OverloadCause = (typeof OVERLOAD_CAUSES)[number];

/** A cause is logged this often at most, so that a flood of requests does not become a flood of lines. */
const OVERLOAD_LOG_INTERVAL_MS = 10 * SECOND_MS;

export interface Overload {
  cause: OverloadCause;
  /** The account that was refused, where that is known. */
  tenantId?: string;
}

const tallies = new Map<OverloadCause, { total: number; loggedAtMs: number }>();

/** How many requests this process or isolate has refused for a cause since it started. */
export const overloadTotal = (cause: OverloadCause) => tallies.get(cause)?.total ?? 0;

/** Counts one refusal. Most code throws `overloaded(…)` instead, which is counted when it is answered. */
export function countOverload(log: Log, { cause, tenantId }: Overload): void {
  const tally = tallies.get(cause) ?? { total: 0, loggedAtMs: Number.NEGATIVE_INFINITY };
  tallies.set(cause, tally);
  tally.total += 1;
  if (performance.now() - tally.loggedAtMs < OVERLOAD_LOG_INTERVAL_MS) return;
  tally.loggedAtMs = performance.now();
  log.warn({ cause, tenantId, total: tally.total }, "requests are being refused for overload");
}
