import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTime } from "./time.ts";

test("an instant reads the same in any offset, also with its plus turned into a space", () => {
  fc.assert(
    fc.property(fc.nat({ max: 4e12 }), fc.integer({ min: -1439, max: 1439 }), (ms, offsetMinutes) => {
      const offset =
        (offsetMinutes < 0 ? "-" : "+") + new Date(Math.abs(offsetMinutes) * 60_000).toISOString().slice(11, 16);
      const text = new Date(ms + offsetMinutes * 60_000).toISOString().replace("Z", offset);
      return [text, text.replace("+", " "), text.replace("T", " "), text.toLowerCase()].every(
        (one) => parseTime(one) === ms,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["2026-08-03", "2026-08-03T00:00:00.000Z"],
  ["2026-08-03 09:00:00+09", "2026-08-03T00:00:00.000Z"],
  ["2026-08-03T09:00+0900", "2026-08-03T00:00:00.000Z"],
  ["2026-08-03T00:00:00.123000Z", "2026-08-03T00:00:00.123Z"],
  ["2026-08-03T00:00:00.123001Z", "2026-08-03T00:00:00.124Z"],
  ["2016-12-31T23:59:60Z", "2017-01-01T00:00:00.000Z"],
])("%s is %s", (text, instant) => expect(parseTime(text)).toBe(Date.parse(instant)));

test.each([
  ["2026-08-03T09:00:00", "ambiguous"],
  ["2026-08-03 09:00", "ambiguous"],
  ["03/08/2026", "RFC 3339"],
  ["1785715200", "RFC 3339"],
  ["2026-02-30", "exists"],
  ["2026-08-03T24:00:00Z", "exists"],
  ["2026-08-03T09:00:00+24:00", "exists"],
])("%s is refused with its cause", (text, cause) => expect(parseTime(text).problem).toContain(cause));
