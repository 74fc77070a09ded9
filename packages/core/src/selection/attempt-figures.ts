import { type AttemptTally, tallyAttempts } from "@anyhook/db";
import type { Relay } from "../relay.ts";
import { type Buckets, bucketAt, splitByCounts } from "./buckets.ts";

function addUp(tallies: Record<string, number>[]): Record<string, number> {
  const sums: Record<string, number> = {};
  for (const tally of tallies) for (const [key, count] of Object.entries(tally)) sums[key] = (sums[key] ?? 0) + count;
  return sums;
}

/** The shortest duration that this share of the attempts kept within. Integer keys come in ascending order. */
function percentile(durations: AttemptTally["durations"], attempts: number, share: number): number | null {
  let counted = 0;
  for (const [ms, count] of Object.entries(durations)) {
    counted += count;
    if (counted >= attempts * share) return Number(ms);
  }
  return null;
}

/** A destination's responses and durations in each bucket. `countedUntilMs` is its app's. */
export async function attemptFigures(relay: Relay, destinationId: string, buckets: Buckets, countedUntilMs: number) {
  const tallies = await tallyAttempts(relay.db, destinationId, splitByCounts(buckets, countedUntilMs));
  return buckets.spans.map((span, index) => {
    const inSpan = tallies.filter(({ atMs }) => bucketAt(buckets, atMs) === index);
    const responses = addUp(inSpan.map((tally) => tally.responses));
    const durations = addUp(inSpan.map((tally) => tally.durations));
    const attempts = Object.values(responses).reduce((sum, count) => sum + count, 0);
    return {
      span,
      attempts,
      responses,
      p50Ms: percentile(durations, attempts, 0.5),
      p99Ms: percentile(durations, attempts, 0.99),
    };
  });
}
