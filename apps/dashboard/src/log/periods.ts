export interface Range {
  fromMs: number;
  toMs: number;
}

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
export const DAY_MS = 24 * HOUR;

export const PERIODS = {
  "15m": { label: "Last 15 minutes", ms: 15 * MINUTE },
  "1h": { label: "Last hour", ms: HOUR },
  "6h": { label: "Last 6 hours", ms: 6 * HOUR },
  "24h": { label: "Last 24 hours", ms: DAY_MS },
  "7d": { label: "Last 7 days", ms: 7 * DAY_MS },
  "30d": { label: "Last 30 days", ms: 30 * DAY_MS },
  "90d": { label: "Last 90 days", ms: 90 * DAY_MS },
};
export type Period = keyof typeof PERIODS;
export const DEFAULT_PERIOD: Period = "24h";
export const isPeriod = (name: string): name is Period => Object.hasOwn(PERIODS, name);

const MOST_BARS = 90;
const BAR_WIDTHS_MS = [
  ...[1, 2, 5, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 20].map((count) => count * MINUTE),
  ...[1, 2, 6, 12, 24].map((count) => count * HOUR),
];

export const iso = (ms: number) => new Date(ms).toISOString();

/** The range widened to whole bars, which start on round local times and so hold still as time passes. */
export function chartRange(period: Period, zoom: Range | undefined): Range & { bars: number } {
  const nowMs = Date.now();
  const { fromMs, toMs } = zoom ?? { fromMs: nowMs - PERIODS[period].ms, toMs: nowMs + 1 };
  const leastMs = (toMs - fromMs - 1) / MOST_BARS;
  const barMs = BAR_WIDTHS_MS.find((ms) => ms >= leastMs) ?? Math.ceil(leastMs / DAY_MS) * DAY_MS;
  const offsetMs = new Date(toMs).getTimezoneOffset() * MINUTE;
  // The relay keeps counts by the hour of UTC, which in some zones is not a local hour.
  const zoneMs = barMs >= HOUR ? Math.ceil(offsetMs / HOUR) * HOUR : offsetMs;
  const [first, last] = [Math.floor((fromMs - zoneMs) / barMs), Math.ceil((toMs - zoneMs) / barMs)];
  return { fromMs: first * barMs + zoneMs, toMs: last * barMs + zoneMs, bars: last - first };
}
