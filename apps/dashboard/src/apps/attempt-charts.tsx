import { useState } from "react";
import type { ResultOf } from "../api/client.ts";
import { percent, scaleTop, TimeAxis } from "../log/chart.tsx";
import type { Range } from "../log/periods.ts";
import { countOf, formatDuration, formatNumber, formatRange } from "../ui/format.ts";
import { Card } from "../ui/layout.tsx";
import type { Tone } from "../ui/status.tsx";

export type AttemptBucket = ResultOf<"GET /apps/{slug}/destinations/{id}/stats">["buckets"][number];

interface Series {
  label: string;
  tone: Tone;
  /** Null where the bucket has none. */
  of: (bucket: AttemptBucket) => number | null;
}

const answered = (pattern: RegExp) => (bucket: AttemptBucket) =>
  Object.entries(bucket.responses).reduce((sum, [status, count]) => sum + (pattern.test(status) ? count : 0), 0) ||
  null;

const RESPONSES: Series[] = [
  { label: "2xx", tone: "good", of: answered(/^2/) },
  { label: "3xx, 4xx", tone: "warn", of: answered(/^[134]/) },
  { label: "5xx", tone: "bad", of: answered(/^[5-9]/) },
  { label: "No answer", tone: "neutral", of: answered(/^none$/) },
];

const DURATIONS: Series[] = [
  { label: "Median", tone: "info", of: (bucket) => bucket.duration_p50_ms },
  { label: "99th percentile", tone: "held", of: (bucket) => bucket.duration_p99_ms },
];

export function AttemptCharts({ buckets }: { buckets: AttemptBucket[] }) {
  const total = (of: Series["of"]) => buckets.reduce((sum, bucket) => sum + (of(bucket) ?? 0), 0);
  const attempts = total((bucket) => bucket.attempts);
  const latest = buckets.findLast((bucket) => bucket.attempts > 0);
  if (!latest) return <Card title="Responses" lead="Nothing was attempted in this period." />;

  const responses = `${countOf(attempts, "attempt")}, of which ${formatNumber(attempts - total(answered(/^2/)))} failed.`;
  const worstMs = Math.max(...buckets.map((bucket) => bucket.duration_p99_ms ?? 0));
  const latency = `The latest median is ${formatDuration(latest.duration_p50_ms ?? 0)}, and the highest 99th percentile ${formatDuration(worstMs)}.`;
  return (
    <>
      <BarsCard title="Responses" lead={responses} buckets={buckets} series={RESPONSES} format={formatNumber} stacked />
      <BarsCard title="Latency" lead={latency} buckets={buckets} series={DURATIONS} format={formatDuration} />
    </>
  );
}

interface Props {
  title: string;
  lead: string;
  buckets: AttemptBucket[];
  series: Series[];
  format: (value: number) => string;
  /** Otherwise each series is at least the one before, and its part of a bar is the difference. */
  stacked?: boolean;
}

function BarsCard({ title, lead, buckets, series, format, stacked }: Props) {
  const [pointedMs, setPointedMs] = useState<number>();
  const bars = buckets.map((bucket) => {
    const values = series.flatMap(({ label, tone, of }) => {
      const value = of(bucket);
      return value === null ? [] : { label, tone, value };
    });
    const parts = values.map((part, index) => ({
      ...part,
      height: part.value - (stacked ? 0 : (values[index - 1]?.value ?? 0)),
    }));
    return { fromMs: Date.parse(bucket.start), toMs: Date.parse(bucket.end), parts };
  });
  const top = scaleTop(Math.max(...bars.map(({ parts }) => parts.reduce((sum, { height }) => sum + height, 0))));
  const [fromMs, toMs] = [bars[0]?.fromMs ?? 0, bars.at(-1)?.toMs ?? 1];
  const along = (ms: number) => (ms - fromMs) / (toMs - fromMs);
  const pointed = bars.find((bar) => bar.fromMs === pointedMs);
  const beside = (bar: Range) =>
    along(bar.fromMs) < 0.5 ? { left: percent(along(bar.toMs)) } : { right: percent(1 - along(bar.fromMs)) };

  const legend = series.map(({ label, tone }) => (
    <span key={label} className="series hint">
      <span className={`swatch tone-${tone}`} />
      {label}
    </span>
  ));
  return (
    <Card title={title} lead={lead} actions={legend} flush>
      <div className="chart attempts" role="img" aria-label={`${title} over time`}>
        <div className="chart-scale">
          {[top, top / 2, 0].map((value) => (
            <span key={value}>{format(value)}</span>
          ))}
        </div>
        <div
          className="chart-plot"
          onPointerLeave={(event) => event.pointerType === "mouse" && setPointedMs(undefined)}
        >
          {bars.map((bar) => (
            <div
              key={bar.fromMs}
              className="chart-bar"
              data-pointed={bar === pointed}
              onPointerEnter={() => setPointedMs(bar.fromMs)}
            >
              {bar.parts.map(
                ({ label, tone, height }, index) =>
                  (height > 0 || index === 0) && (
                    <span key={label} className={`tone-${tone}`} style={{ height: percent(height / top) }} />
                  ),
              )}
            </div>
          ))}
          {pointed && (
            <div className="chart-tooltip" style={beside(pointed)}>
              <strong>{formatRange(pointed.fromMs, pointed.toMs)}</strong>
              {pointed.parts.map(({ label, tone, value }) => (
                <div key={label}>
                  <span className={`swatch tone-${tone}`} />
                  {label}
                  <b>{format(value)}</b>
                </div>
              ))}
              {pointed.parts.length === 0 && <div>No attempts</div>}
            </div>
          )}
        </div>
        <TimeAxis bars={bars} along={along} />
      </div>
    </Card>
  );
}
