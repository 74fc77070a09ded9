import { attemptFigures, bucketAt, chartEvents, HOUR_MS } from "@anyhook/core";
import { EVENT_OUTCOMES, EVENT_STATUSES } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { requireApp, requireDestination } from "../apps/store.ts";
import { selectionQuery, selectionToRead } from "../events/selection.ts";
import { bucketsFrom, bucketsQuery, showSpan, spanView } from "../input/buckets.ts";
import { id } from "../input/fields.ts";
import { route } from "../route.ts";

const eventsView = spanView.extend({
  counts: z.partialRecord(z.enum(EVENT_STATUSES), z.int()),
  outcomes: z.partialRecord(z.enum(EVENT_OUTCOMES), z.int()).meta({ description: "These add up to counts.success." }),
});

const attemptsView = spanView.extend({
  attempts: z.int(),
  responses: z.record(z.string(), z.int()).meta({ description: "Attempts by their status, or none for no answer." }),
  duration_p50_ms: z.int().nullable().meta({ description: "From 100 ms, these two are rounded up to two digits." }),
  duration_p99_ms: z.int().nullable(),
});

const withoutZeros = (counts: Record<string, number>) =>
  Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));

export const chartRoutes = [
  route({
    method: "get",
    path: "/stats/events",
    summary: "Count events by status, in equal spans of time",
    access: "monitor",
    query: selectionQuery.extend({
      ...bucketsQuery.shape,
      cursor: id.optional().meta({ description: "The nextCursor of the call before. Add the two charts together." }),
    }),
    responses: {
      200: z.object({
        bucket_ms: z.int(),
        buckets: z.array(eventsView),
        nextCursor: z.string().nullable().meta({ description: "Set where q or filter left older events uncounted." }),
      }),
    },
    async handle(call) {
      const buckets = bucketsFrom(call.query);
      const selection = await selectionToRead(call, call.query);
      const charted = await chartEvents(call.relay, selection, buckets, call.query.cursor);
      const sums = buckets.spans.map(() => ({
        counts: {} as Record<string, number>,
        outcomes: {} as Record<string, number>,
      }));
      for (const { atMs, status, outcome, events } of charted.counts) {
        const { counts = {}, outcomes = {} } = sums[bucketAt(buckets, atMs)] ?? {};
        counts[status] = (counts[status] ?? 0) + events;
        // A destination's own success is a delivery, whatever became of the event elsewhere.
        const meaning = selection.destination ? "delivered" : (outcome ?? "delivered");
        if (status === "success") outcomes[meaning] = (outcomes[meaning] ?? 0) + events;
      }
      const shown = sums.map(({ counts, outcomes }, index) => ({
        ...showSpan(buckets.spans[index] as (typeof buckets.spans)[number]),
        counts: withoutZeros(counts),
        outcomes: withoutZeros(outcomes),
      }));
      return [200, { bucket_ms: buckets.bucketMs, buckets: shown, nextCursor: charted.cursor }];
    },
  }),

  route({
    method: "get",
    path: "/apps/{slug}/destinations/{id}/stats",
    summary: "Count a destination's attempts by response, with their durations, in equal spans of time",
    access: "monitor",
    query: bucketsQuery.partial({ since: true, until: true }),
    responses: { 200: z.object({ bucket_ms: z.int(), buckets: z.array(attemptsView) }) },
    async handle(call) {
      const { until = call.relay.nowMs() + 1, since = until - 24 * HOUR_MS } = call.query;
      const buckets = bucketsFrom({ ...call.query, since, until });
      const app = await requireApp(call, call.params.slug);
      const { id } = requireDestination(app, call.params.id);
      const figures = await attemptFigures(call.relay, id, buckets, app.countedUntilMs);
      const shown = figures.map(({ span, attempts, responses, p50Ms, p99Ms }) => ({
        ...showSpan(span),
        ...{ attempts, responses, duration_p50_ms: p50Ms, duration_p99_ms: p99Ms },
      }));
      return [200, { bucket_ms: buckets.bucketMs, buckets: shown }];
    },
  }),
];
