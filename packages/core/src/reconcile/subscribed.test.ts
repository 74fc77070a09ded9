import fc from "fast-check";
import { expect, test } from "vitest";
import { resubscribed, takenSinceMs } from "./subscribed.ts";

test("after any changes, a type counts from the start of the run of changes that all took it", () => {
  const lists = fc.array(fc.subarray(["a", "b", "constructor", "*"], { minLength: 1 }), { minLength: 1 });
  const agreesWithHistory = (changes) => {
    const subscribed = changes.reduce((before, types, nowMs) => resubscribed(before, types, nowMs), {});
    for (const type of ["a", "b", "constructor", "other"]) {
      const start = changes.findLastIndex((types) => !types.includes(type) && !types.includes("*")) + 1;
      expect(takenSinceMs(subscribed, type)).toBe(start < changes.length ? start : Number.POSITIVE_INFINITY);
    }
  };
  fc.assert(fc.property(lists, agreesWithHistory), { seed: 1 });
});
