import { countEventsOverTime, EVENT_STATUSES } from "@anyhook/db";
import { z } from "@hono/zod-openapi";
import { filterInput, filterOf } from "../events/filter.ts";
import { count } from "../input/fields.ts";
import { time } from "../input/time.ts";
import { route } from "../route.ts";

const DEFAULT_CHART_BUCKETS = 60;
const MAX_CHART_BUCKETS = 200;

const bucketView = z.object({
  start: z.iso.datetime(),
  end: z.iso.datetime(),
  counts: z.partialRecord(z.enum(EVENT_STATUSES), z.int()),
});

export const chartRoute = route({
  method: "get",
  path: "/stats/events",
  summary: "Count events by status, in equal spans of time",
  access: "read",
  query: filterInput.extend({
    since: time,
    until: time,
    buckets: count(MAX_CHART_BUCKETS).default(DEFAULT_CHART_BUCKETS),
  }),
  responses: { 200: z.object({ bucket_ms: z.int(), buckets: z.array(bucketView) }) },
  async handle(call) {
    const { since, until } = call.query;
    const spanMs = Math.max(Math.ceil((until - since) / call.query.buckets), 1);
    const counted = await countEventsOverTime(call.relay.db, await filterOf(call, call.query), since, spanMs);

    const buckets = Array.from({ length: Math.ceil((until - since) / spanMs) }, (_, index) => {
      const startMs = since + index * spanMs;
      const inSpan = counted.filter(({ start }) => start.getTime() === startMs);
      return {
        start: new Date(startMs).toISOString(),
        end: new Date(Math.min(startMs + spanMs, until)).toISOString(),
        counts: Object.fromEntries(inSpan.map(({ status, events }) => [status, events])),
      };
    });
    return [200, { bucket_ms: spanMs, buckets }];
  },
});
