import { toleranceOption } from "../options.ts";
import type { SourceConfig } from "../types.ts";
import { rejected, type TimeWindow, type Verdict } from "./scheme.ts";

const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)$/;

/** NaN for text that is not in the window's format. */
export function parseTimeMs(text: string, { format }: TimeWindow): number {
  if (format === "rfc3339") return RFC_3339.test(text) ? Date.parse(text) : Number.NaN;
  if (!/^\d{1,15}$/.test(text)) return Number.NaN;
  return format === "milliseconds" ? Number(text) : Number(text) * 1000;
}

export function formatTime(timeMs: number, { format }: TimeWindow): string {
  if (format === "rfc3339") return new Date(timeMs).toISOString();
  return String(Math.floor(format === "milliseconds" ? timeMs : timeMs / 1000));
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
