import fc from "fast-check";
import { expect, test } from "vitest";
import { idBoundary, isId, newId } from "./ids.ts";

test("an id lies between the boundaries of its millisecond", () => {
  fc.assert(
    fc.property(fc.nat({ max: 2 ** 47 }), (ms) => {
      const id = newId(ms);
      return isId(id) && idBoundary(ms) < id && id < idBoundary(ms + 1);
    }),
    { seed: 1 },
  );
});

test("ids of one millisecond sort in the order they were made", () => {
  const ids = Array.from({ length: 10_000 }, () => newId(1));
  expect(ids.toSorted()).toEqual(ids);
});
