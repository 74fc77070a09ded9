import { HOUR_MS } from "../units.ts";
import type { Outcome } from "./exchange.ts";

/** Each wait grows by up to this much, so that events which failed together do not return together. */
const RETRY_JITTER_FRACTION = 0.1;
/** A destination's Retry-After can put an attempt off by no more than this. */
const MAX_RETRY_AFTER_MS = 24 * HOUR_MS;

function askedWaitMs({ responseStatus, retryAfter }: Outcome, nowMs: number): number {
  if ((responseStatus !== 429 && responseStatus !== 503) || !retryAfter) return 0;
  const seconds = Number(retryAfter);
  const waitMs = Number.isNaN(seconds) ? Date.parse(retryAfter) - nowMs : seconds * 1000;
  return Math.min(waitMs || 0, MAX_RETRY_AFTER_MS);
}

/** These two ask for a retry, so `4xx` leaves them out. */
const COME_BACK_LATER = [408, 429];

/** Whether this outcome can never change, or the destination's `no_retry_on` names it. */
export function isNeverRetried(noRetryOn: string[] | undefined, { retry, responseStatus: status }: Outcome): boolean {
  if (retry) return retry === "never";
  if (!noRetryOn || status === null) return false;
  const isInClass = noRetryOn.includes(`${Math.floor(status / 100)}xx`) && !COME_BACK_LATER.includes(status);
  return isInClass || noRetryOn.includes(`${status}`);
}

/** How long to wait after a failed attempt. The schedule's last wait repeats. */
export function retryWaitMs(scheduleMs: number[], attemptNumber: number, outcome: Outcome, nowMs: number): number {
  const scheduledMs = scheduleMs[Math.min(attemptNumber, scheduleMs.length) - 1] as number;
  const jitteredMs = Math.floor(scheduledMs * (1 + Math.random() * RETRY_JITTER_FRACTION));
  return Math.max(jitteredMs, askedWaitMs(outcome, nowMs));
}
