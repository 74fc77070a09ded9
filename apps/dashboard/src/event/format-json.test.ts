import fc from "fast-check";
import { expect, test } from "vitest";
import { formatJson, MOST_FORMATTED_TOKENS } from "./format-json.ts";

test("lays out any JSON as JSON.stringify does", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), fc.constantFrom("", "\t", "\r\n"), (value, space) => {
      expect(formatJson(` ${JSON.stringify(value, null, space)}\n`)).toBe(JSON.stringify(value, null, 2));
    }),
  );
});

test("keeps numbers, escapes and repeated keys as they were written", () => {
  expect(formatJson('{"a":9007199254740993,"a":[1E400,-0.0,"\\/"]}')).toBe(
    '{\n  "a": 9007199254740993,\n  "a": [\n    1E400,\n    -0.0,\n    "\\/"\n  ]\n}',
  );
});

test.each(["", "a=1", '{"a":1,}', "{} {}", '{"a":1} // note'])("leaves %j alone", (text) => {
  expect(formatJson(text)).toBeNull();
});

test("deep nesting grows in proportion to the body", () => {
  const text = "[".repeat(2000) + "]".repeat(2000);
  expect(formatJson(text)?.length).toBeLessThan(text.length * 65);
});

test("a body of too many tokens is left as it is", () => {
  expect(formatJson(`[${"0,".repeat(MOST_FORMATTED_TOKENS / 2)}0]`)).toBeNull();
});
