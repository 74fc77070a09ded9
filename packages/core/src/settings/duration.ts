const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const MAX_DURATION_MS = 3650 * 86_400_000;

/** Reads `90s`, `5m`, `1.5h` or `7d` as milliseconds. Null for anything else, a bare number included. */
export function parseDuration(text: string): number | null {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)\s*(ms|s|m|h|d)$/i.exec(text.trim()) ?? [];
  const ms = Math.round(Number(amount) * (UNIT_MS[unit.toLowerCase()] ?? Number.NaN));
  return ms >= 1 && ms <= MAX_DURATION_MS ? ms : null;
}
