import type { Span } from "@anyhook/db";
import { HOUR_MS } from "../units.ts";

/** Equal spans of time. The last may be cut short. */
export interface Buckets {
  startMs: number;
  bucketMs: number;
  spans: Span[];
}

export function bucketsOf({ fromMs, toMs }: Span, count: number): Buckets {
  const bucketMs = Math.max(Math.ceil((toMs - fromMs) / count), 1);
  const spans = Array.from({ length: Math.ceil((toMs - fromMs) / bucketMs) }, (_, index) => ({
    fromMs: fromMs + index * bucketMs,
    toMs: Math.min(fromMs + (index + 1) * bucketMs, toMs),
  }));
  return { startMs: fromMs, bucketMs, spans };
}

export const bucketAt = ({ startMs, bucketMs }: Buckets, atMs: number) => Math.floor((atMs - startMs) / bucketMs);

/** Splits each bucket into the whole hours that have kept counts, and the rest, which must be read row by row. */
export function splitByCounts({ spans }: Buckets, countedUntilMs: number): { kept: Span[]; read: Span[] } {
  const kept: Span[] = [];
  const read: Span[] = [];
  for (const span of spans) {
    const fromMs = Math.ceil(span.fromMs / HOUR_MS) * HOUR_MS;
    const toMs = Math.floor(Math.min(span.toMs, countedUntilMs) / HOUR_MS) * HOUR_MS;
    if (fromMs >= toMs) read.push(span);
    else {
      kept.push({ fromMs, toMs });
      read.push({ fromMs: span.fromMs, toMs: fromMs }, { fromMs: toMs, toMs: span.toMs });
    }
  }
  return { kept, read: read.filter(({ fromMs, toMs }) => fromMs < toMs) };
}

/** The same time in fewer spans. */
export function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    if (last?.toMs === span.fromMs) last.toMs = span.toMs;
    else result.push({ ...span });
  }
  return result;
}
