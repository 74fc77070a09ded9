import fc from "fast-check";
import { expect, test } from "vitest";
import { retryWaitMs } from "./retry.ts";

const HOUR = 3_600_000;
const now = Date.parse("2026-08-03T00:00:00Z");
const waitAfter = (responseStatus, retryAfter) => retryWaitMs([1000], 1, { responseStatus, retryAfter }, now);

test("Retry-After on a 429 or 503 lengthens a wait, to at most a day", () => {
  expect(waitAfter(429, "120")).toBe(120_000);
  expect(waitAfter(503, "Mon, 03 Aug 2026 02:00:00 GMT")).toBe(2 * HOUR);
  expect(waitAfter(503, "9999999999")).toBe(24 * HOUR);
  expect(waitAfter(500, "120")).toBeLessThanOrEqual(1100);
});

test("no Retry-After shortens a wait or makes it senseless", () => {
  const header = fc.oneof(
    fc.string(),
    fc.double().map(String),
    fc.date({ noInvalidDate: true }).map((date) => date.toUTCString()),
  );
  fc.assert(
    fc.property(header, (value) => waitAfter(429, value) >= 1000 && waitAfter(429, value) <= 24 * HOUR),
    { seed: 1, numRuns: 500 },
  );
});
