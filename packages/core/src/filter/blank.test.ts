import { expect, test } from "vitest";
import { hasBlank } from "./blank.ts";

test.for([
  ["{}", true],
  ['{"body":null,"headers":{}}', true],
  ['{"body":{"type":"paid","data":{"object":{}}}}', true],
  ['{"body":{"$or":[{"id":1},{}]}}', true],
  ['{"body":{"tags":[]}}', true],
  ['{"body":{"id":{"$in":""}}}', true],
  ['{"path":{"$startsWith":["/a",""]}}', true],
  ['{"body":{"id":"cus_1"},"headers":{},"query":null}', false],
  ['{"body":{"id":null,"note":"","tags":{"$eq":[]},"name":{"$in":[""]}}}', false],
])("%s has a blank: %s", ([filter, expected]) => {
  expect(hasBlank(JSON.parse(filter))).toBe(expected);
});
