import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonText } from "./body/json-text.fixture.ts";
import { Message, splitBatch } from "./index.ts";
import { MAX_BATCH_ITEMS, MAX_INFLATED_BYTES } from "./message.ts";
import { providerNamed } from "./registry.ts";
import { INBOUND_URL, judge, NOW_MS } from "./samples/harness.ts";
import { samples } from "./samples/index.ts";
import { request } from "./samples/sample.ts";

function split(body, option = true, { source = "generic", headers = {} } = {}) {
  const message = new Message(request("POST", INBOUND_URL, headers, body));
  return splitBatch(message, option, { source, signatureValid: true, options: {} });
}
const textsOf = ({ items }) => items.map(({ message }) => message.body.toString());

test("the items of any valid JSON are exactly the bytes that were written, wherever the list is", () => {
  const anyJson = fc.oneof(jsonText, jsonText, fc.json({ stringUnit: "binary" }));
  const keys = fc.array(fc.constantFrom("a", "é", "a.b", "0", "length", "__proto__"), { maxLength: 3 });
  const lists = fc.array(anyJson, { minLength: 1, maxLength: 8 });
  const property = fc.property(
    lists,
    keys,
    anyJson,
    fc.constantFrom("", " \n", "\ufeff"),
    (items, path, other, start) => {
      // Of a repeated key the last counts, so the first is a decoy.
      const wrap = (inner, key) => `{"${key}":[${other}],"x":${other}, "${key}" :${inner},"y":${other}}`;
      const body = Buffer.from(start + path.reduceRight(wrap, `[${items}]`));
      const found = split(body, path.join(".") || true);
      const written = items.map((item) => Buffer.from(item.trim()));
      expect(found.items.map(({ message }) => message.body)).toEqual(written);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 300 });
});

test("each provider's own list is found, and its item has the type and the trust that the request has", async () => {
  const batching = samples.filter(({ config }) => providerNamed(config.source).batch !== undefined);
  const splitSources = [];
  for (const { config, event } of batching) {
    const message = new Message(event(INBOUND_URL, NOW_MS));
    const verdict = await judge(message, config);
    const { items } = splitBatch(message, true, { ...verdict, options: config.options });
    if (!items) continue;
    splitSources.push(config.source);
    expect(items[0].eventType, config.source).toBe(verdict.eventType);
    const hasIds = providerNamed(config.source).eventId !== undefined;
    expect(items[0].identity?.signed, config.source).toBe(hasIds ? verdict.identity?.signed : undefined);
  }
  expect(splitSources).toEqual(batching.map(({ config }) => config.source));
});

test("in a list that is not the provider's own, an id is not an event's, and a missing type is the request's", () => {
  const body = '{"id":"evt_1","type":"invoice.paid","lines":[{"id":"il_1","type":"line"},{"id":"il_2"}]}';
  expect(split(body, "lines", { source: "stripe" }).items).toMatchObject([
    { eventType: "line", identity: null },
    { eventType: "invoice.paid", identity: null },
  ]);
  expect(split('{"events":[{"id":"EV1"}]}', "events", { source: "gocardless" }).items).toMatchObject([
    { identity: { id: "EV1", signed: true } },
  ]);
});

test("a list in a compressed body or in a form gives plain JSON items", () => {
  const zipped = split(gzipSync("[1, 2]"), true, { headers: { "content-encoding": "gzip", "idempotency-key": "k" } });
  const form = split("payload=%5B1%2C+2%5D", true, {
    headers: { "content-type": "application/x-www-form-urlencoded" },
  });
  for (const found of [zipped, form]) {
    expect([textsOf(found), found.headers]).toEqual([["1", "2"], [["content-type", "application/json"]]]);
  }
});

test("what cannot be split says why", () => {
  const zeros = (count) => `[${Array(count).fill(0)}]`;
  expect(split(zeros(MAX_BATCH_ITEMS)).items).toHaveLength(MAX_BATCH_ITEMS);
  expect(split(zeros(MAX_BATCH_ITEMS + 1)).reason).toMatch("more than 10,000");
  expect(split(zeros(MAX_BATCH_ITEMS + 1), true, { source: "sendgrid" }).reason).toMatch("more than 10,000");
  expect(split("[ ]").reason).toMatch("empty");
  expect(split('{"a":[1]}').reason).toMatch("not an array");
  expect(split('{"a":{"b":1}}', "a").reason).toMatch("no list at a");
  expect(split("{}", true, { source: "meta" }).reason).toMatch("no list at entry");
  expect(split("[1,").reason).toMatch("not a JSON");
  const headers = { "content-encoding": "gzip" };
  expect(split(gzipSync(zeros(MAX_INFLATED_BYTES)), true, { headers }).reason).toMatch("too large to inflate");
});
