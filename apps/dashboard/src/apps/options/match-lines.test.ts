import { expect, test } from "vitest";
import { matchLines, readMatch } from "./match-lines.ts";

test("a saved match comes back from the form with its types", () => {
  const match = { a: "true", b: true, c: "1", d: -1.5, e: null, f: "", g: ' x = "y"\n', 'odd = "path"': "[]" };
  expect(readMatch(matchLines(match).join("\n"))).toEqual(match);
});

test("plain text needs no quotes, and an integer too large for a number keeps its digits", () => {
  expect(readMatch("a.b=paid in full\r\n\n zip = 01234 \nid = 9223372036854775807")).toEqual({
    "a.b": "paid in full",
    zip: "01234",
    id: "9223372036854775807",
  });
  expect(readMatch(" \n")).toBeNull();
});

test.each([
  ["a", /path = value/],
  ["a =", /path = value/],
  ["= 1", /path = value/],
  ["a == 1", /path = value/],
  ['a = "open', /complete JSON string/],
  ["a = [1]", /must be "text"/],
  ["a = 'paid'", /must be "text"/],
  ["a = 1e999", /too large/],
  ["a = 1\na = 2", /more than once/],
])("%j is refused", (text, reason) => {
  expect(() => readMatch(text)).toThrow(reason);
});
