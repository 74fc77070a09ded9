import { countEventsIn, type EventCount, type EventStatus, readHourlyCounts, type Span } from "@anyhook/db";
import { timeOfId } from "../ids.ts";
import type { Relay } from "../relay.ts";
import { HOUR_MS } from "../units.ts";
import { type Buckets, bucketAt, joined, splitByCounts } from "./buckets.ts";
import { after } from "./candidates.ts";
import { opensBodies, type Selection, scan } from "./scan.ts";

/** Whether these show as `circuit_open` changes with no write to them, so they have no kept counts. */
const WAITING: EventStatus[] = ["queued", "retrying", "circuit_open"];

/** The kept counts know an event's app, hour, status and outcome, and nothing else. */
function keptCountsCanAnswer({
  tenantId,
  appId,
  appIds,
  afterId,
  beforeId,
  statuses,
  outcomes,
  keepsOtherStatuses,
  ...others
}: Selection): boolean {
  return Object.values(others).every((value) => value === undefined);
}

async function countWithKept(
  { db }: Relay,
  selection: Selection,
  buckets: Buckets,
  whole: Span,
): Promise<EventCount[]> {
  const { statuses, outcomes, keepsOtherStatuses } = selection;
  const { untilMs, counts } = await readHourlyCounts(db, selection, whole);
  const { kept, read } = splitByCounts(buckets, untilMs);
  const keptByBucket = new Map(kept.map((span) => [bucketAt(buckets, span.fromMs), span]));
  const ended = counts.filter(({ atMs, status, outcome }) => {
    const span = keptByBucket.get(bucketAt(buckets, atMs));
    const isKept = span !== undefined && atMs >= span.fromMs && atMs < span.toMs;
    return (
      isKept &&
      (statuses?.includes(status) ?? true) &&
      (!outcomes || (outcome ? outcomes.includes(outcome) : keepsOtherStatuses))
    );
  });
  const waiting = { ...selection, statuses: WAITING.filter((status) => statuses?.includes(status) ?? true) };
  return [
    ...ended,
    ...(await countEventsIn(db, selection, joined(read), buckets)),
    ...(await countEventsIn(db, waiting, joined(kept), buckets)),
  ];
}

/** Counts a selection's events over time. Where it opens bodies, that may be only the newest, down to the cursor. */
export async function chartEvents(relay: Relay, selection: Selection, buckets: Buckets, cursor?: string) {
  const whole = { fromMs: buckets.startMs, toMs: buckets.spans.at(-1)?.toMs ?? buckets.startMs };
  if (cursor || opensBodies(selection)) {
    const found = await scan(relay, after(selection, cursor));
    const counts = found.events.map(({ id, status, outcome }) => ({ atMs: timeOfId(id), status, outcome, events: 1 }));
    return { counts, cursor: found.cursor };
  }
  const counts =
    buckets.bucketMs >= HOUR_MS && keptCountsCanAnswer(selection)
      ? await countWithKept(relay, selection, buckets, whole)
      : await countEventsIn(relay.db, selection, [whole], buckets);
  return { counts, cursor: null };
}
