import { gzipSync } from "node:zlib";
import { parseExactJson } from "@anyhook/providers";
import fc from "fast-check";
import oracleModule from "simple-json-match";
import { describe, expect, test } from "vitest";
import { messageOf } from "../provider-input.ts";
import { FilterBudget } from "./budget.ts";
import { matchesFilter } from "./match.ts";
import { filterMistakes } from "./mistakes.ts";
import { filterSchema, MAX_FILTER_BYTES, MAX_FILTER_DEPTH } from "./schema.ts";

const oracle = oracleModule.default ?? oracleModule;
const FORM = [["content-type", "application/x-www-form-urlencoded"]];

const request = (body, more = {}) =>
  messageOf({
    ...{ method: "POST", base: "https://relay.test/in/a/b", path: "", query: null, headers: [] },
    ...{ body: Buffer.from(body), ...more },
  });
const matches = (filter, body, more?) => matchesFilter(filterSchema.parse(filter), request(body, more));

describe("a filter agrees with simple-json-match", () => {
  const key = fc.constantFrom("a", "b", "0");
  const text = fc.constantFrom("", "a", "ab", "b", "0", "1", "10", " 1", "true", "[]", "[1]");
  const number = fc.constantFrom(0, 1, -1, 1.5, 9, 10);
  const ordered = fc.oneof(text, number);
  const primitive = fc.oneof(text, number, fc.constantFrom(true, false, null));
  const listOf = (item) => fc.array(item, { maxLength: 3 });
  const objectOf = (...entries) =>
    fc.array(fc.oneof(...entries), { minLength: 1, maxLength: 2 }).map((pairs) => Object.fromEntries(pairs));
  const entry = (names, operand) => fc.tuple(fc.constantFrom(...names), operand);

  const { json } = fc.letrec((tie) => ({
    json: fc.oneof({ maxDepth: 2 }, primitive, listOf(tie("json")), fc.dictionary(key, tie("json"))),
  }));
  const fields = fc.record({ a: json, b: json }, { noNullPrototype: true });
  const body = fc.oneof(
    fields,
    fields,
    fields,
    listOf(json),
    text.filter((given) => !given.startsWith("[")),
  );
  const comparison = fc.oneof(
    entry(["$eq", "$neq"], json),
    entry(["$gt", "$gte", "$lt", "$lte"], ordered),
    entry(["$in", "$nin"], fc.oneof(ordered, listOf(ordered))),
    entry(["$startsWith", "$endsWith"], fc.oneof(text, listOf(text))),
    entry(["$exist"], fc.boolean()),
  );
  const { pattern } = fc.letrec((tie) => {
    const field = fc.tuple(key, tie("pattern"));
    const logic = fc.oneof(
      entry(["$or", "$and"], listOf(tie("pattern"))),
      entry(["$not"], tie("pattern").filter(Boolean)),
    );
    // The oracle would try this `$or` on a value that is not there.
    const mixed = objectOf(field, logic, comparison).filter((given) => !(given.$or && given.$exist === false));
    const leaf = fc.oneof(primitive, objectOf(comparison));
    return { pattern: fc.oneof({ maxDepth: 3 }, leaf, leaf, objectOf(field, logic), mixed, listOf(tie("pattern"))) };
  });

  function agree(bodies, patterns, numRuns) {
    let passed = 0;
    const property = fc.property(bodies, patterns, (input, wanted) => {
      const expected = oracle(JSON.parse(JSON.stringify(input)), wanted);
      passed += Number(expected);
      return matches({ body: wanted }, typeof input === "string" ? input : JSON.stringify(input)) === expected;
    });
    fc.assert(property, { seed: 15, numRuns });
    // Agreement would mean little if nearly everything failed, or passed.
    expect(Math.min(passed, numRuns - passed)).toBeGreaterThan(numRuns / 20);
  }

  test("on any pattern and body", () => {
    agree(
      body,
      fc.oneof(
        pattern.filter((given) => given !== null),
        fc.record({ a: pattern }),
      ),
      10_000,
    );
  });

  test("on references", () => {
    const reference = fc.record({ $ref: fc.constantFrom("b", "$.b", "b.a", "b.0", "['b']", "b.1.a", "c") });
    const compared = objectOf(entry(["$eq", "$neq", "$gt", "$lte", "$in", "$nin", "$endsWith", "$exist"], reference));
    // The oracle does not follow a reference that is compared with a list.
    const withoutList = fields.filter(({ a }) => !Array.isArray(a));
    agree(fields, fc.record({ a: reference }), 1000);
    agree(withoutList, fc.record({ a: compared }), 1000);
    const pairs = fc.record({ items: listOf(fc.record({ a: primitive, b: primitive })) });
    const inList = fc.record({ $ref: fc.constantFrom("items[$index].b", "items[0].b") });
    agree(pairs, fc.record({ items: fc.record({ a: fc.record({ $gte: inList }) }) }), 500);
  });
});

test("a reference is followed inside $or and beside a list, and what it finds is only data", () => {
  expect(matches({ body: { a: { $or: [{ $ref: "b" }] } } }, '{"a":1,"b":1}')).toBe(true);
  expect(matches({ body: { a: { $neq: { $ref: "b" } } } }, '{"a":[1],"b":[1]}')).toBe(false);
  expect(matches({ body: { a: { $ref: "b" } } }, '{"a":1,"b":{"$gt":0}}')).toBe(false);
  expect(matches({ body: { a: { $ref: "b" } } }, '{"a":1,"b":{"$ref":"b"}}')).toBe(false);
});

test("what JavaScript gives every object is not in a body", () => {
  expect(matches({ body: { constructor: { $exist: true } } }, "{}")).toBe(false);
  const filter = JSON.parse('{"body":{"__proto__":1}}');
  expect([matches(filter, '{"__proto__":1}'), matches(filter, "{}")]).toEqual([true, false]);
});

test("long integers compare by every digit, as numbers or as text", () => {
  const near = fc.tuple(fc.constantFrom(0n, 2n ** 53n, -(2n ** 53n), 10n ** 19n, -(10n ** 19n)), fc.bigInt(-2n, 2n));
  const integer = near.map(([base, offset]) => base + offset);
  const property = fc.property(integer, integer, (a, b) => {
    const holds = (pattern, body = `{"n":${a}}`) =>
      matches(parseExactJson(Buffer.from(`{"body":{"n":${pattern}}}`)), body);
    expect([holds(b), holds(`{"$in":[${b}]}`), !holds(`{"$neq":${b}}`)]).toEqual(Array(3).fill(a === b));
    expect([holds(`{"$gt":${b}}`), holds(`{"$lte":${b}}`)]).toEqual([a > b, a <= b]);
    expect([holds(b, `{"n":"${a}"}`), holds(`{"$lt":${b}}`, `{"n":"${a}"}`)]).toEqual([a === b, a < b]);
  });
  fc.assert(property, { seed: 15, numRuns: 500 });
});

test("every part that is given must match", () => {
  const more = { path: "/eu/orders", query: "v=2&tag=a&tag=b+c", headers: [["x-kind", "push"]] };
  const all = { body: { a: 1 }, headers: { "X-Kind": "push" }, query: { v: 2, tag: "b c" }, path: "/eu/orders" };
  expect(matches(all, '{"a":1}', more)).toBe(true);
  for (const part of Object.keys(all)) {
    expect(matches({ ...all, [part]: { other: 1 } }, '{"a":1}', more)).toBe(false);
    expect(matches({ ...all, [part]: null }, '{"a":1}', more)).toBe(true);
  }
  expect(matches({ path: "/", query: { v: { $exist: false } } }, "")).toBe(true);
});

test("a form is an object of its fields, and any other body is its text", () => {
  const form = (pattern, body) => matches({ body: pattern }, body, { headers: FORM });
  expect(form({ to: "ann@example.com", n: { $gt: 9 }, t: ["b", "a"] }, "to=ann%40example.com&n=10&t=a&t=b")).toBe(true);
  expect(form({ t: { $eq: ["a", "b"] } }, "t=a&t=b")).toBe(true);
  expect(form({ to: "bob@example.com" }, "to=ann%40example.com")).toBe(false);
  expect(form({ token: "t", action: "opened" }, 'token=t&payload={"action":"opened"}')).toBe(true);
  expect(form({ a: { b: 1 } }, '{"a":{"b":1}}')).toBe(true);
  expect(matches({ body: { $in: "<paid/>" } }, "<order><paid/></order>")).toBe(true);
  expect(matches({ body: { order: {} } }, "<order><paid/></order>")).toBe(false);
});

describe("a body that is too large to tell", () => {
  const wide = request(`{"id":7,"items":[${"{},".repeat(1_000_000)}{"sku":"a"}]}`);
  const deep = request(`{"id":7,"items":${"[".repeat(500_000)}${"]".repeat(500_000)}}`);

  test.each([
    { items: { sku: "a" } },
    { items: 1 },
    { $not: { items: 1 } },
    { items: { $eq: [] } },
    { id: { $ref: "items" } },
  ])("gives null for %j", (body) =>
    expect([wide, deep].map((message) => matchesFilter({ body }, message))).toEqual([null, null]),
  );

  test("still answers what does not need all of it", () => {
    for (const message of [wide, deep]) {
      expect(matchesFilter({ body: { id: 7, items: { $neq: null } } }, message, new FilterBudget(20))).toBe(true);
      expect(matchesFilter({ body: { items: 1 }, path: "/other" }, message)).toBe(false);
    }
  });

  test("includes long text that is searched again and again, and what cannot be opened", () => {
    const searches = { $or: Array.from({ length: 100 }, (_, index) => ({ $in: `b${index}` })) };
    expect(matches({ body: searches }, "a".repeat(1_000_000))).toBe(null);
    expect(matches({ body: { a: 1 } }, "a=1&".repeat(10_001), { headers: FORM })).toBe(null);
    const zipped = gzipSync(`{"a":1${" ".repeat(2_000_000)}}`);
    expect(matches({ body: { a: 1 } }, zipped, { headers: [["content-encoding", "gzip"]] })).toBe(null);
  });
});

describe("the schema", () => {
  const refusal = (filter) =>
    filterSchema.safeParse(filter).error?.issues.map(({ path, message }) => `${path.join(".")} ${message}`)[0];

  test.each([
    [{ body: { a: [{ $regex: "x" }] } }, /^body.a.0.\$regex is not an operator; .*\$startsWith/],
    [{ body: { $or: [{ a: { $gt: true } }] } }, /^body.\$or.0.a.\$gt must be text or a number/],
    [{ headers: { a: { $in: [null] } } }, /^headers.a.\$in must be/],
    [{ path: { $startsWith: 1 } }, /^path.\$startsWith must be text/],
    [{ query: { a: { $exist: "yes" } } }, /^query.a.\$exist must be true or false/],
    [{ body: { $and: {} } }, /^body.\$and must be a list/],
    [{ body: { $not: null } }, /^body.\$not must not be null/],
    [{ body: { a: { $eq: { $ref: "b[*].c" } } } }, /^body.a.\$eq.\$ref must be the path of one value/],
    [{ body: { a: { $ref: "" } } }, /^body.a.\$ref must be the path/],
    [{ bdy: {} }, /bdy/],
  ])("refuses %j", (filter, words) => expect(refusal(filter)).toMatch(words));

  test("takes a $name as data in what is compared", () => {
    expect(matches({ body: { a: { $eq: { $oid: "1" } } } }, '{"a":{"$oid":"1"}}')).toBe(true);
  });

  test("refuses a filter past its depth or size", () => {
    const nested = (depth) => ({ body: JSON.parse("[".repeat(depth) + "]".repeat(depth)) });
    expect(refusal(nested(MAX_FILTER_DEPTH))).toBeUndefined();
    for (const depth of [MAX_FILTER_DEPTH + 1, 100_000]) expect(refusal(nested(depth))).toMatch(/more than 20 deep/);
    const sized = (bytes) => ({ body: "a".repeat(bytes - '{"body":""}'.length) });
    expect(refusal(sized(MAX_FILTER_BYTES))).toBeUndefined();
    expect(refusal(sized(MAX_FILTER_BYTES + 1))).toMatch(/at most 16384 bytes/);
  });
});

test.each([
  [{ a: { $not: "x" } }, [/^filter.body.a.\$not never matches/]],
  [{ a: { $and: [{ $gt: 1 }, { $lt: 5 }] } }, [/^filter.body.a.\$and never matches/]],
  [{ $or: [{ a: { $or: [1, null] } }] }, [/^filter.body.\$or\[0\].a.\$or has a null/]],
  [{ a: { b: 1, $or: [{ c: 1 }] } }, [/^filter.body.a.b is ignored beside \$or/]],
  [{ a: [{ $exist: true, b: 1 }] }, [/^filter.body.a\[0\].b is ignored beside \$exist/]],
  [{ a: { $gt: 1, $lt: 5 }, b: { $not: { c: 1 } }, $or: [{ d: null }], $and: [{ e: { $eq: { $not: 1 } } }] }, []],
  [{ $not: { $in: "text" } }, []],
])("the mistakes in %j are pointed out", (body, mistakes) => {
  expect(filterMistakes({ body })).toEqual(mistakes.map((words) => expect.stringMatching(words)));
});
