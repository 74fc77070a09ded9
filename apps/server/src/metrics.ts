// What this process has counted since it started. The figures that any host can read are in the REST package.
import { OVERLOAD_CAUSES, overloadTotal } from "@anyhook/core";
import type { AttemptResult, LeaseTerms } from "@anyhook/db";
import { Counter, collectDefaultMetrics, Histogram, Registry } from "prom-client";
import { answerRequestsForCounts, metricsOfAllMembers } from "./processes/all-metrics.ts";
import { isMember } from "./processes/member.ts";

const registry = new Registry();
const registers = [registry];

const acknowledgements = new Histogram({
  name: "anyhook_acknowledgement_seconds",
  help: "From an inbound request's headers to its successful answer.",
  buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10],
  registers,
});
const refusals = new Counter({
  name: "anyhook_ingest_refusals_total",
  help: "Inbound requests that were refused, by status.",
  labelNames: ["status"],
  registers,
});
// These start at 0, because Prometheus would not see the first refusal of a new series as an increase.
for (const status of [429, 503]) refusals.inc({ status }, 0);

new Counter({
  name: "anyhook_overload_refusals_total",
  help: "Requests that were refused because a bound was reached, by that bound.",
  labelNames: ["cause"],
  registers,
  // The core keeps the totals, since the Workers log them too.
  collect() {
    this.reset();
    for (const cause of OVERLOAD_CAUSES) this.inc({ cause }, overloadTotal(cause));
  },
});

const deliveryLags = new Histogram({
  name: "anyhook_delivery_lag_seconds",
  help: "From an event's arrival to the first attempt of each delivery, replays left out.",
  buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 5, 15, 60, 300, 3600],
  registers,
});
const attempts = new Counter({ name: "anyhook_attempts_total", help: "Attempts made.", registers });
const failedAttempts = new Counter({ name: "anyhook_failed_attempts_total", help: "Attempts that failed.", registers });

/** `startedAt` is a reading of `performance.now()`. */
export function countAnswer(status: number, startedAt: number): void {
  if (status < 300) acknowledgements.observe((performance.now() - startedAt) / 1000);
  else refusals.inc({ status });
}

export function countAttempt(lease: LeaseTerms, { startedAt, succeeded }: AttemptResult): void {
  attempts.inc();
  if (!succeeded) failedAttempts.inc();
  if (lease.attemptNumber > 1 || lease.isReplay) return;
  deliveryLags.observe(Math.max(startedAt.getTime() - lease.receivedAt.getTime(), 0) / 1000);
}

let watchingRuntime = false;

function scrapedRegistry(): Registry {
  // Measuring the event loop keeps waking the process, so it begins only with the first scrape.
  if (!watchingRuntime) collectDefaultMetrics({ register: registry });
  watchingRuntime = true;
  return registry;
}

answerRequestsForCounts(scrapedRegistry);

export const processMetrics = () => (isMember ? metricsOfAllMembers() : scrapedRegistry().metrics());

export const isMetricsTarget = (target: string) => /^\/metrics\/?(\?|$)/.test(target);
