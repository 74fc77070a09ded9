import { expect, test } from "vitest";
import { IngestBuffer } from "./buffer.ts";

test("one account fills half of the buffer at most, and what it releases can be used again", () => {
  const buffer = new IngestBuffer(100);
  for (let uploads = 0; uploads < 5; uploads++) buffer.hold("greedy", 10, 10);
  expect(() => buffer.hold("greedy", 1, 10)).toThrow("too much");
  buffer.hold("neighbour", 10, 10);
  buffer.release("greedy", 50);
  buffer.hold("greedy", 45, 10);
  expect(() => buffer.hold("third", 46, 50)).toThrow("too much");
});
