import { toleranceOption } from "../options.ts";
import type { SourceConfig } from "../types.ts";
import { rejected, type TimeWindow, type Verdict } from "./scheme.ts";

const ISO_8601 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(Z|[+-]\d\d:\d\d)?$/;
const HTTP_DATE = /^[A-Z][a-z]{2}, \d\d? [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d (GMT|UTC)$/;

/** Unix seconds will have 10 digits for two more centuries. */
const isInMilliseconds = (text: string, { format }: TimeWindow) =>
  format === "milliseconds" || (format === "seconds or milliseconds" && text.length > 10);

/** NaN for text that is not in the window's format. */
export function parseTimeMs(text: string, window: TimeWindow): number {
  if (window.format === "rfc3339" || window.format === "iso8601") {
    const match = ISO_8601.exec(text);
    if (match?.[1]) return Date.parse(text);
    return match && window.format === "iso8601" ? Date.parse(`${text}Z`) : Number.NaN;
  }
  if (window.format === "http-date") return HTTP_DATE.test(text) ? Date.parse(text) : Number.NaN;
  if (!/^\d{1,15}$/.test(text)) return Number.NaN;
  return isInMilliseconds(text, window) ? Number(text) : Number(text) * 1000;
}

/** `sent` is the time that the provider wrote, which settles the unit where the format does not. */
export function formatTime(timeMs: number, window: TimeWindow, sent: string): string {
  if (window.format === "rfc3339" || window.format === "iso8601") return new Date(timeMs).toISOString();
  if (window.format === "http-date") return new Date(timeMs).toUTCString();
  return String(Math.floor(isInMilliseconds(sent, window) ? timeMs : timeMs / 1000));
}

/** Called after the signature has matched, so that "stale" always means the secret is right. */
export function checkTime(text: string, window: TimeWindow, config: SourceConfig, nowMs: number): Verdict | undefined {
  const signedMs = parseTimeMs(text, window);
  if (Number.isNaN(signedMs)) return rejected(`The signed timestamp is not in ${window.format ?? "seconds"}.`);
  const allowedSeconds = toleranceOption.parse(config.options.tolerance_s) ?? window.seconds;
  const ageSeconds = Math.floor((nowMs - signedMs) / 1000);
  if (allowedSeconds === null || Math.abs(ageSeconds) <= allowedSeconds) return undefined;
  if (ageSeconds < 0 && window.pastOnly) return undefined;
  const state = ageSeconds > 0 ? `stale: ${ageSeconds} s old` : `${-ageSeconds} s in the future`;
  return rejected(
    `The signature matches, but its timestamp is ${state}, and ${allowedSeconds} s is allowed. ` +
      "Check the relay's clock, or raise provider_options.tolerance_s.",
  );
}
