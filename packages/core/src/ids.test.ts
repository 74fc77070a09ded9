import fc from "fast-check";
import { expect, test } from "vitest";
import { idAfter, idBoundary, isId, newId } from "./ids.ts";

test("an id lies between the boundaries of its millisecond", () => {
  fc.assert(
    fc.property(fc.nat({ max: 2 ** 47 }), (ms) => {
      const id = newId(ms);
      return isId(id) && idBoundary(ms) < id && id < idBoundary(ms + 1);
    }),
    { seed: 1 },
  );
});

test("the ids that follow one are in order, also where its random end runs over", () => {
  const ids = [0, 1, 2, 9999].map((places) => idAfter("01900000-0000-7000-8000-fffffffffffe", places));
  expect(ids.map((id) => id.replace("01900000-0000-7000-", ""))).toEqual([
    "8000-fffffffffffe",
    "8000-ffffffffffff",
    "8001-000000000000",
    "8001-00000000270d",
  ]);
});

test("ids of one millisecond sort in the order they were made", () => {
  const ids = Array.from({ length: 10_000 }, () => newId(1));
  expect(ids.toSorted()).toEqual(ids);
});
