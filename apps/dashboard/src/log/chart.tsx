import { formatNumber, formatRange, TIME_FORMATS } from "../ui/format.ts";
import { STANDING_NAMES, STANDINGS, type Standing } from "../ui/status.tsx";
import { DAY_MS, type Range } from "./periods.ts";
import type { Bucket } from "./queries.ts";
import { useRangeSelection } from "./use-range-selection.ts";

interface Bar extends Range {
  parts: { standing: Standing; count: number }[];
}

interface Props {
  buckets: Bucket[];
  /** Empty for all. */
  standings: Standing[];
  /** Where a search has got to. Older events have not been counted. */
  backToMs: number | undefined;
  selection: Range | undefined;
  onSelect: (range: Range | undefined) => void;
}

export const percent = (fraction: number) => `${100 * Math.min(Math.max(fraction, 0), 1)}%`;

/** The least round number, with a whole half, that is at least `most`. */
export function scaleTop(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most, 1)));
  return ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= most && (step * unit) % 2 === 0) ?? 10) * unit;
}

function describe({ fromMs, toMs, parts }: Bar): string {
  const counts = parts.map(({ standing, count }) => `${count} ${STANDINGS[standing].label.toLowerCase()}`);
  return `${formatRange(fromMs, toMs)}: ${counts.join(", ") || "no events"}`;
}

export function Chart({ buckets, standings, backToMs, selection, onSelect }: Props) {
  const bars: Bar[] = buckets.map(({ counts, ...range }) => ({
    ...range,
    parts: (standings.length > 0 ? standings : STANDING_NAMES)
      .map((standing) => ({ standing, count: counts[standing] }))
      .filter(({ count }) => count > 0),
  }));
  const { cursorIndex, dragged, handlers } = useRangeSelection(bars, onSelect);
  const [first, last, pointed] = [bars[0], bars.at(-1), bars[cursorIndex]];
  if (!first || !last) return null;

  const top = scaleTop(Math.max(...bars.map(({ parts }) => parts.reduce((sum, { count }) => sum + count, 0))));
  const along = (ms: number) => (ms - first.fromMs) / (last.toMs - first.fromMs);
  const marked = dragged ?? selection;
  const isOutside = (bar: Bar) => marked && (bar.toMs <= marked.fromMs || bar.fromMs >= marked.toMs);

  return (
    <div className="chart">
      <div className="chart-scale" aria-hidden>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{formatNumber(value)}</span>
        ))}
      </div>
      <div
        className="chart-plot"
        role="slider"
        tabIndex={0}
        aria-label="Time range"
        aria-describedby="chart-help"
        aria-valuemin={0}
        aria-valuemax={bars.length - 1}
        aria-valuenow={pointed ? cursorIndex : bars.length - 1}
        aria-valuetext={describe(pointed ?? last)}
        {...handlers}
      >
        {backToMs !== undefined && <div className="chart-unsearched" style={{ width: percent(along(backToMs)) }} />}
        {marked && along(marked.toMs) > 0 && along(marked.fromMs) < 1 && (
          <div
            className="chart-selection"
            style={{ left: percent(along(marked.fromMs)), right: percent(1 - along(marked.toMs)) }}
          />
        )}
        {bars.map((bar) => (
          <div key={bar.fromMs} className="chart-bar" data-pointed={bar === pointed} data-outside={isOutside(bar)}>
            {bar.parts.map(({ standing, count }) => (
              <span
                key={standing}
                className={`tone-${STANDINGS[standing].tone}`}
                style={{ height: percent(count / top) }}
              />
            ))}
          </div>
        ))}
        {pointed && (
          <Tooltip bars={dragged ? bars.filter((bar) => !isOutside(bar)) : [pointed]} {...{ pointed, along }} />
        )}
      </div>
      <TimeAxis bars={bars} along={along} />
    </div>
  );
}

type Along = (ms: number) => number;

function Tooltip({ bars, pointed, along }: { bars: Bar[]; pointed: Bar; along: Along }) {
  const parts = bars.flatMap((bar) => bar.parts);
  const side =
    along(pointed.fromMs) < 0.5
      ? { left: percent(along(pointed.toMs)) }
      : { right: percent(1 - along(pointed.fromMs)) };
  return (
    <div className="chart-tooltip" style={side}>
      <strong>{formatRange((bars[0] ?? pointed).fromMs, (bars.at(-1) ?? pointed).toMs)}</strong>
      {STANDING_NAMES.map((standing) => {
        const total = parts.reduce((sum, part) => sum + (part.standing === standing ? part.count : 0), 0);
        return (
          total > 0 && (
            <div key={standing}>
              <span className={`swatch tone-${STANDINGS[standing].tone}`} />
              {STANDINGS[standing].label}
              <b>{formatNumber(total)}</b>
            </div>
          )
        );
      })}
      {parts.length === 0 && <div>No events</div>}
    </div>
  );
}

const TICK_STEPS_S = [1, 5, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 14_400, 43_200];
const MOST_TICKS = 7;

export function TimeAxis({ bars, along }: { bars: Range[]; along: Along }) {
  const leastMs = bars.reduce((sum, bar) => sum + bar.toMs - bar.fromMs, 0) / MOST_TICKS;
  const stepMs = TICK_STEPS_S.map((s) => s * 1000).find((ms) => ms >= leastMs) ?? Math.ceil(leastMs / DAY_MS) * DAY_MS;
  const format = TIME_FORMATS[stepMs >= DAY_MS ? "day" : stepMs >= 60_000 ? "minute" : "second"];
  const step = (ms: number) => Math.floor((ms - new Date(ms).getTimezoneOffset() * 60_000) / stepMs);
  // The first bar of each step, which need not begin with it.
  const ticks = bars.filter(({ fromMs, toMs }) => step(fromMs) !== step(2 * fromMs - toMs) && along(fromMs) < 0.97);
  return (
    <div className="chart-axis" aria-hidden>
      {ticks.map(({ fromMs }) => (
        <span key={fromMs} className="chart-tick" style={{ left: percent(along(fromMs)) }}>
          {format.format(fromMs)}
        </span>
      ))}
    </div>
  );
}
