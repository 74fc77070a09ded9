import { expect, test } from "vitest";
import { Turns } from "./turns.ts";

test("accounts take turns, each in its own order, and a destination stands in line once", () => {
  const turns = new Turns();
  for (const id of ["a1", "a2", "a3", "a1", "b1", "c1", "c2"]) turns.add(id, id[0]);
  const served = Array.from({ length: turns.size + 1 }, () => turns.next());
  expect(served).toEqual(["a1", "b1", "c1", "a2", "c2", "a3", undefined]);
});
