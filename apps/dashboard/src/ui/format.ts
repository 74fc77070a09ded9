const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
export const formatNumber = (value: number) => numbers.format(value);

export const countOf = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

export function formatBytes(bytes: number): string {
  const units = ["B", "kB", "MB", "GB", "TB"];
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), units.length - 1);
  return `${formatNumber(bytes / 1000 ** power)} ${units[power]}`;
}

export const formatDuration = (ms: number) => (ms < 1000 ? `${ms} ms` : `${formatNumber(ms / 1000)} s`);

const timeFormat = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat("en", { hourCycle: "h23", ...options });
const day = { month: "short", day: "numeric" } as const;
const minute = { hour: "2-digit", minute: "2-digit" } as const;
const second = { ...minute, second: "2-digit" } as const;

export const TIME_FORMATS = {
  day: timeFormat(day),
  date: timeFormat({ ...day, year: "numeric" }),
  minute: timeFormat(minute),
  second: timeFormat(second),
  dayAndMinute: timeFormat({ ...day, ...minute }),
  dayAndSecond: timeFormat({ ...day, ...second }),
  exact: timeFormat({ ...day, year: "numeric", ...second, fractionalSecondDigits: 3, timeZoneName: "short" }),
};

export function formatRange(fromMs: number, toMs: number): string {
  const wholeMinutes = fromMs % 60_000 === 0 && toMs % 60_000 === 0;
  return TIME_FORMATS[wholeMinutes ? "dayAndMinute" : "dayAndSecond"].formatRange(fromMs, toMs);
}

const relative = new Intl.RelativeTimeFormat("en");
const UNIT_MS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export function formatFromNow(differenceMs: number): string {
  const [unit, unitMs] = UNIT_MS.find(([, ms]) => Math.abs(differenceMs) >= ms * 1.5) ?? ["second", 1000];
  return relative.format(Math.round(differenceMs / unitMs), unit);
}
