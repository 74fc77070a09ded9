// A scrape reaches any one member, which answers for all. Their series are labelled and not added up, because a sum
// would fall when one is replaced, and Prometheus would read the rest of it as new.
import { randomUUID } from "node:crypto";
import { AggregatorRegistry, Counter, Gauge, type Registry } from "prom-client";
import { onPrimary, tellPrimary } from "./member.ts";
import type { Report } from "./messages.ts";

function gatherReports(): Promise<Report[]> {
  const id = randomUUID();
  return new Promise((resolve) => {
    const stopListening = onPrimary("reports", (answer) => {
      if (answer.id !== id) return;
      stopListening();
      resolve(answer.reports);
    });
    tellPrimary({ type: "gather", id });
  });
}

const labelled = ({ number, counts }: Report) =>
  (counts ?? []).map((metric) => ({
    ...metric,
    aggregator: "first",
    values: metric.values.map((value) => ({ ...value, labels: { process: number, ...value.labels } })),
  }));

export async function metricsOfAllMembers(): Promise<string> {
  const reports = await gatherReports();
  const registry = AggregatorRegistry.aggregate(reports.map(labelled));
  const common = { labelNames: ["process"], registers: [registry] };
  const up = new Gauge({ name: "anyhook_process_up", help: "Whether the process gave its counts.", ...common });
  const replaced = new Counter({
    name: "anyhook_process_replacements_total",
    help: "Times that the process ended and was replaced.",
    ...common,
  });
  for (const { number, counts, replacements } of reports) {
    up.set({ process: number }, counts ? 1 : 0);
    replaced.inc({ process: number }, replacements);
  }
  return registry.metrics();
}

export function answerRequestsForCounts(registryOf: () => Registry): void {
  onPrimary("count", async ({ id }) => {
    tellPrimary({ type: "counts", id, counts: await registryOf().getMetricsAsJSON() });
  });
}
