import { z } from "@hono/zod-openapi";

// A space before the offset is a "+" that a query string has swallowed.
const TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?(?: ?(Z)|(?: ?([+-])| )(\d\d)(?::?(\d\d))?)?)?$/i;

const LATEST_MS = Date.parse("9999-12-31T23:59:59.999Z");

/** Milliseconds since 1970, or why the text names no instant. */
export function parseTime(text: string): number | { problem: string } {
  const match = TIME.exec(text.trim());
  if (!match) return { problem: "must be an RFC 3339 time such as 2026-08-03T09:00:00Z, or a date such as 2026-08-03" };
  const [, date, clock, seconds = "00", fraction = "", zulu, sign, offsetHours, offsetMinutes = "00"] = match;
  if (clock && !zulu && !offsetHours) {
    return {
      problem: "is ambiguous, as it has a time of day but no offset; add Z for UTC, or an offset such as +09:00",
    };
  }

  const leapSecond = seconds === "60";
  const local = `${date}T${clock ?? "00:00"}:${leapSecond ? "59" : seconds}.000Z`;
  const localMs = Date.parse(local);
  // Date.parse rolls 30 February over into March.
  const exists = !Number.isNaN(localMs) && new Date(localMs).toISOString() === local;
  if (!exists || Number(offsetHours) > 23 || Number(offsetMinutes) > 59) {
    return { problem: "is not a date and time that exists" };
  }

  const offsetMs = (sign === "-" ? -1 : 1) * (Number(offsetHours ?? 0) * 60 + Number(offsetMinutes)) * 60_000;
  // Arrivals are whole milliseconds, so rounding a bound up selects exactly what the finer one would.
  const fractionMs = Number(fraction.slice(0, 3).padEnd(3, "0")) + (/[1-9]/.test(fraction.slice(3)) ? 1 : 0);
  // Languages write "no bound" as the year 1 or 9999, which an offset can push out of Postgres's reach.
  return Math.min(Math.max(localMs + (leapSecond ? 1000 : 0) + fractionMs - offsetMs, 0), LATEST_MS);
}

export const time = z
  .string()
  .transform((text, context) => {
    const parsed = parseTime(text);
    if (typeof parsed === "number") return parsed;
    context.addIssue({ code: "custom", message: parsed.problem });
    return z.NEVER;
  })
  .meta({
    description: "RFC 3339 in any offset, or a date, which means midnight UTC.",
    example: "2026-08-03T09:00:00Z",
  });
