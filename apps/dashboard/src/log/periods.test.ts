import { afterEach, expect, test, vi } from "vitest";
import { chartRange } from "./periods.ts";

const HOUR_MS = 3_600_000;
afterEach(() => void vi.restoreAllMocks());

test.each([0, 210, -330, -345])("long periods have bars of whole UTC hours, %i minutes from UTC", (offset) => {
  vi.spyOn(Date.prototype, "getTimezoneOffset").mockReturnValue(offset);
  for (const period of ["7d", "30d", "90d"] as const) {
    const { fromMs, toMs, bars } = chartRange(period, undefined);
    expect([fromMs % HOUR_MS, ((toMs - fromMs) / bars) % HOUR_MS]).toEqual([0, 0]);
  }
});
