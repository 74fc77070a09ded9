import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_BUILT_DEPTH, MAX_BUILT_VALUES, parseExactJson } from "./exact-json.ts";
import { readJson } from "./json.ts";
import { jsonText } from "./json-text.fixture.ts";
import { checkJson } from "./oracle.fixture.ts";

const seed = 14;
const read = (text) => readJson(Buffer.from(text));
const sliceBytes = fc.integer({ min: 1, max: 50 });

describe("the reader agrees with JSON.parse", () => {
  test("on every value of valid text, however it is sliced", () => {
    const texts = fc.oneof(jsonText, jsonText, fc.json({ stringUnit: "binary" }));
    fc.assert(
      fc.property(texts, sliceBytes, (text, slice) => checkJson(Buffer.from(text), slice)),
      { seed, numRuns: 1000 },
    );
  });

  test("on what is valid, once a few bytes are changed", () => {
    const inserted = fc.oneof(
      fc.constantFrom(...'{}[]",:\\-+.0eu \0', "").map(Buffer.from),
      fc.uint8Array({ maxLength: 2 }),
    );
    const property = fc.property(jsonText, fc.nat(), fc.nat(2), inserted, sliceBytes, (text, at, cut, extra, slice) => {
      const bytes = Buffer.from(text);
      const start = at % bytes.length;
      checkJson(Buffer.concat([bytes.subarray(0, start), extra, bytes.subarray(start + cut)]), slice);
    });
    fc.assert(property, { seed, numRuns: 2000 });
  });

  test.each([
    [
      "a long array",
      JSON.stringify(Array.from({ length: 1000 }, (_, index) => (index % 7 ? index % 10 : [index, {}]))),
    ],
    ["the densest array", `[${"0,".repeat(500)}0]`],
    ["the deepest array", "[".repeat(300) + "]".repeat(300)],
    [
      "a wide object with repeated keys",
      `{${Array.from({ length: 2000 }, (_, index) => `"${index % 700}":${index}`)}}`,
    ],
    ["keys that every object inherits", '{"__proto__":1,"constructor":{"name":2}}'],
  ])("on %s", (_, text) => expect(checkJson(Buffer.from(text), 100)).toBe(true));

  test.each(["", " ", "[", "[1,]", "[,]", '{"a"}', '{"a":1,}', "[}", "01", "1.", "[]]", '"\\u12"', "[".repeat(5000)])(
    "that text %# is not JSON",
    (text) => expect(checkJson(Buffer.from(text), 3)).toBe(false),
  );
});

test("nesting needs no stack", () => {
  const text = `{"d":${"[".repeat(500_000)}${"]".repeat(500_000)},"id":7}`;
  expect(read(text).at("id").primitive()).toBe(7);
  expect(read(text).at("d.0.0").bytes()).toHaveLength(2 * 499_998);
});

test.each([
  ["12345678901234567890", "12345678901234567890", "12345678901234567890"],
  ["-9007199254740992", "-9007199254740992", "-9007199254740992"],
  ["9007199254740991", 9007199254740991, "9007199254740991"],
  ["2500.50", 2500.5, "2500.50"],
  ["1.0", 1, "1"],
  ["null", null, undefined],
  ["[]", undefined, undefined],
])("%s is exactly %j, and %j as text", (text, exact, scalar) => {
  expect([read(text).exact(), read(text).scalar()]).toEqual([exact, scalar]);
});

describe("a path that a person wrote", () => {
  test.each([
    ['{"labels":{"app.kubernetes.io/name":"web"}}', "labels.app.kubernetes.io/name", "web"],
    ['{"a.b":{"c":[{"d.e":1}]}}', "a.b.c.0.d.e", 1],
    ['{"a.b":"flat","a":{"b":"nested"}}', "a.b", "nested"],
    ['{"a":{"b":null},"a.b":"flat"}', "a.b", null],
    ['{"a":{"c":1},"a.b":"flat"}', "a.b", "flat"],
    ['{"a":[7,8]}', "a.length", 2],
    ['{"a":[7,8]}', "a.01", undefined],
    ['{"a":"text"}', "a.0", undefined],
  ])("in %s, %s is %j", (text, path, value) => expect(read(text).find(path)?.primitive()).toBe(value));

  test("is not how a provider's own paths are read, so a signed field has one place", () => {
    expect(read('{"amount.value":1}').at("amount.value")).toBeUndefined();
  });
});

describe("building a whole value", () => {
  const build = (text) => parseExactJson(Buffer.from(text));

  test("gives what JSON.parse does, but keeps long integers", () => {
    const exactly = (_, value) => (value === 2 ** 53 ? "9007199254740993" : value === Infinity ? "2E+400" : value);
    const property = fc.property(jsonText, (text) => void expect(build(text)).toEqual(JSON.parse(text, exactly)));
    fc.assert(property, { seed, numRuns: 300 });
    expect(Object.keys(build('{"__proto__":{"a":1}}'))).toEqual(["__proto__"]);
  });

  test("refuses too many values or levels, valid or not", () => {
    const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
    expect(build(nested(MAX_BUILT_DEPTH))).toHaveLength(1);
    expect(() => build(nested(MAX_BUILT_DEPTH + 1))).toThrow(/nested/);
    for (const end of ["0]", ""]) expect(() => build(`[${"0,".repeat(MAX_BUILT_VALUES)}${end}`)).toThrow(/more than/);
    expect(() => build("[0,]")).toThrow(SyntaxError);
  });
});
