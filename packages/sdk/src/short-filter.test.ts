import { filterSchema, matchesFilter, messageOf } from "@anyhook/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isShortFilter, parseShortFilter, ShortFilterError } from "./short-filter.ts";

const seed = 15;

function finds(text, body, more = {}) {
  const request = { method: "POST", base: "https://relay.test/in/a/b", path: "", query: null, headers: [], ...more };
  return matchesFilter(filterSchema.parse(parseShortFilter(text)), messageOf({ ...request, body: Buffer.from(body) }));
}

test.each([
  [
    "body.data.object.customer=cus_1 body.amount>=500 headers.x-github-event!=ping",
    {
      body: { data: { object: { customer: "cus_1" } }, amount: { $gte: 500 } },
      headers: { "x-github-event": { $neq: "ping" } },
    },
  ],
  ["  body.n > 1.50\nbody.n<=9 ", { body: { n: { $gt: 1.5, $lte: 9 } } }],
  ["body.tag=a body.tag=b", { body: { tag: "a", $and: [{ tag: "b" }] } }],
  [
    String.raw`body."a.b".'0'="say \"hi\"" body.c='d e' body.f=""`,
    { body: { "a.b": { 0: 'say "hi"' }, c: "d e", f: "" } },
  ],
  [
    'body.a=true body.b=null body.c="true" query.d.e=true',
    { body: { a: true, b: null, c: "true" }, query: { "d.e": "true" } },
  ],
  ["body.url=https://a.test/?b=c body.name=O'Neil", { body: { url: "https://a.test/?b=c", name: "O'Neil" } }],
  ["path=/a path!=/b path!=/c", { path: { $eq: "/a", $nin: ["/b", "/c"] } }],
])("%j is a filter", (text, filter) => {
  expect(isShortFilter(text)).toBe(true);
  expect(parseShortFilter(text)).toEqual(filter);
});

test.each([
  "",
  "cus_1",
  "body",
  "body.amount",
  "body=hello",
  "query=shoes",
  "path=a",
  "to=ann@example.com",
  '"body.a": 1',
  "somebody.a=1",
])("%j is text to search for", (text) => expect(isShortFilter(text)).toBe(false));

test.each([
  [" ", /needs a term/],
  ["body.name=Ann Lee", /^In Lee, .*in quotes/],
  ["header.a=1", /must begin with body, headers/],
  ["body.a", /^In body.a, .*followed by =/],
  ["body..a=1", /followed by =/],
  ["body.a= body.b=1", /^In body.a=, the value is missing/],
  ["body.a==1", /== is not an operator/],
  ['body.a="b c', /not closed/],
  ['body.a="b"c', /closing quote/],
  ["body=1", /a name must follow body/],
  ["body.items.0.sku=a", /needs no position/],
  ["body.items[0].sku=a", /needs no position/],
  ["body.$or=1", /cannot begin with \$/],
  [`body${".a".repeat(100)}=1`, /too deep/],
  ["path>/a", /only = or !=/],
  ["path=/a path=/b", /only once/],
])("%j is refused with the reason", (text, reason) => expect(() => parseShortFilter(text)).toThrow(reason));

test("digits find that number or that text, and nothing near it", () => {
  const found = (text, values) => values.filter((value) => finds(text, `{"n":${value}}`));
  expect(found("body.n=0", ["0", '"0"', '""', '"00"'])).toEqual(["0", '"0"']);
  const long = ["12345678901234567890", "12345678901234567891", "99"];
  expect(found(`body.n=${long[0]}`, long)).toEqual([long[0]]);
  expect(found(`body.n>${long[0]}`, long)).toEqual([long[1]]);
});

test("terms find a request exactly when each of them is true of it", () => {
  const tests = {
    "=": (a, b) => a === b,
    "!=": (a, b) => a !== b,
    ">": (a, b) => a > b,
    ">=": (a, b) => a >= b,
    "<": (a, b) => a < b,
    "<=": (a, b) => a <= b,
  };
  const number = fc.integer({ min: 8, max: 11 });
  const word = fc.string({ unit: fc.constantFrom(..."a \"'\\=.é\n"), maxLength: 2 });
  const quoted = (text) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const sign = fc.constantFrom(...Object.keys(tests));
  const term = fc.oneof(
    fc.record({
      field: fc.constantFrom("body.n", "body.a.__proto__", "headers.X-N", "query.n.m"),
      sign,
      value: number,
    }),
    fc.record({ field: fc.constant('body.a."b c.d"'), sign, value: word }),
  );
  const terms = fc.array(term, { minLength: 1, maxLength: 4 });
  const property = fc.property(
    terms,
    fc.tuple(number, number, number, number, word),
    fc.constantFrom("", " "),
    (given, [n, proto, header, query, text], space) => {
      const actual = {
        "body.n": n,
        "body.a.__proto__": proto,
        "headers.X-N": header,
        "query.n.m": query,
        'body.a."b c.d"': text,
      };
      const written = given.map(({ field, sign, value }) =>
        [field, sign, typeof value === "string" ? quoted(value) : value].join(space),
      );
      const body = `{"n":${n},"a":{"__proto__":${proto},"b c.d":${JSON.stringify(text)}}}`;
      const found = finds(written.join(" "), body, { headers: [["x-n", `${header}`]], query: `n.m=${query}` });
      expect(isShortFilter(written.join(" "))).toBe(true);
      expect(found).toBe(given.every(({ field, sign, value }) => tests[sign](actual[field], value)));
    },
  );
  fc.assert(property, { seed, numRuns: 2000 });
});

test("any text gives a filter that the server takes, or an error in words", () => {
  const unit = fc.constantFrom("body.a", "query", "path", " body.b", ...".=!<>\"'\\$ 1a");
  const property = fc.property(
    fc.constantFrom("", "body.a", "body.a>", "path="),
    fc.string({ unit }),
    (start, rest) => {
      let filter: unknown;
      try {
        filter = parseShortFilter(start + rest);
      } catch (error) {
        return error instanceof ShortFilterError;
      }
      return filterSchema.safeParse(filter).success;
    },
  );
  fc.assert(property, { seed, numRuns: 2000 });
});
