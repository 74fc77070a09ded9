import { MAX_RETRY_AFTER_MS, RETRY_JITTER_FRACTION } from "../limits.ts";
import type { Outcome } from "./exchange.ts";

function askedWaitMs({ responseStatus, retryAfter }: Outcome, nowMs: number): number {
  if ((responseStatus !== 429 && responseStatus !== 503) || !retryAfter) return 0;
  const seconds = Number(retryAfter);
  const waitMs = Number.isNaN(seconds) ? Date.parse(retryAfter) - nowMs : seconds * 1000;
  return Math.min(waitMs || 0, MAX_RETRY_AFTER_MS);
}

/** How long to wait after a failed attempt. The schedule's last wait repeats. */
export function retryWaitMs(scheduleMs: number[], attemptNumber: number, outcome: Outcome, nowMs: number): number {
  const scheduledMs = scheduleMs[Math.min(attemptNumber, scheduleMs.length) - 1] as number;
  const jitteredMs = Math.floor(scheduledMs * (1 + Math.random() * RETRY_JITTER_FRACTION));
  return Math.max(jitteredMs, askedWaitMs(outcome, nowMs));
}
