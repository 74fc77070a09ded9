import { expect, test } from "vitest";
import { RateLimiter } from "./rate-limiter.ts";

/** How many of 100 requests at one moment are let through, at 2 a second. */
function passed(limiter, account, nowMs) {
  let count = 0;
  for (let request = 0; request < 100; request++) {
    try {
      limiter.take(account, 2, nowMs);
      count++;
    } catch (error) {
      expect(error.toAnswer()).toMatchObject({ status: 429, headers: { "retry-after": "1" } });
    }
  }
  return count;
}

test("an account gets one burst and then its rate, whatever it is refused, and never saves up more than a burst", () => {
  const limiter = new RateLimiter("API calls", "api_rate");
  const moments = [0, 499, 500, 3500, 3_600_000];
  expect(moments.map((nowMs) => passed(limiter, "shop", nowMs))).toEqual([20, 0, 1, 6, 20]);
  expect(passed(limiter, "neighbour", 3_600_000)).toBe(20);
});

test("a clock that jumps back does not lock an account out", () => {
  const limiter = new RateLimiter("API calls", "api_rate");
  expect([3_600_000, 0, 1000].map((nowMs) => passed(limiter, "shop", nowMs))).toEqual([20, 0, 2]);
});
