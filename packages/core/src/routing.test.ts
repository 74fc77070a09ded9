import fc from "fast-check";
import { expect, test } from "vitest";
import { messageOf } from "./provider-input.ts";
import { matchesPattern, routeEvent } from "./routing.ts";

test("a pattern matches as the regular expression with .* for each star would", () => {
  const over = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 });
  fc.assert(
    fc.property(over("a", "b", ".", "*"), over("a", "b", "."), (pattern, text) => {
      const expression = new RegExp(`^${pattern.replaceAll(".", "\\.").replaceAll("*", ".*")}$`);
      return matchesPattern(pattern, text) === expression.test(text);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

const routed = (rules, body, source = "generic") =>
  routeEvent(
    { config: { hashKey: "key" }, destinations: [{ id: "only", rules }] },
    { source, eventType: null },
    messageOf({
      ...{ method: "POST", base: "https://relay.test/in/a/b", path: "", query: null, headers: [] },
      body: Buffer.from(body),
    }),
  );

test("no body makes routing throw, and one that is not JSON neither matches nor has an order key", () => {
  fc.assert(
    fc.property(fc.uint8Array(), fc.json(), (bytes, json) => {
      expect(routed({ match: { id: null } }, bytes)).toMatchObject({ destinationIds: [], filteredIds: ["only"] });
      expect(routed({ orderKey: "id" }, bytes)).toMatchObject({ destinationIds: ["only"], orderHashes: [null] });
      expect(routed({ orderKey: "*" }, json).orderHashes).toEqual(routed({ orderKey: "*" }, bytes).orderHashes);
    }),
    { seed: 1 },
  );
});

test("a path reaches into lists, and never into what JavaScript gives every object", () => {
  expect(routed({ match: { "items.1.sku": "b" } }, '{"items":[{"sku":"a"},{"sku":"b"}]}').destinationIds).toEqual([
    "only",
  ]);
  expect(routed({ match: { "constructor.name": "Object" } }, "{}").destinationIds).toEqual([]);
});

const takes = (rules, body, source?) => routed(rules, JSON.stringify(body), source).destinationIds.length === 1;

test.each([
  ["sendgrid", [{ event: "a" }, { event: "b" }]],
  ["hubspot", [{ subscriptionType: "a" }, { subscriptionType: "b" }]],
  ["line", { events: [{ type: "a" }, { type: "b" }] }],
  ["xero", { events: [{ eventCategory: "a" }, { eventCategory: "b" }] }],
  ["asana", { events: [{ resource: { resource_type: "a" } }, { resource: { resource_type: "b" } }] }],
  ["microsoft-graph", { value: [{ changeType: "a" }, { lifecycleEvent: "b" }] }],
  ["adyen", { notificationItems: ["a", "b"].map((eventCode) => ({ NotificationRequestItem: { eventCode } })) }],
  ["meta", { object: "page", entry: [{ messaging: [] }, { changes: [{ field: "a" }, { field: "b" }] }] }],
])("a batch from %s passes when any item has the type", (source, body) => {
  expect(takes({ eventTypes: ["*b"] }, body, source)).toBe(true);
  expect(takes({ eventTypes: ["*c"] }, body, source)).toBe(false);
});

test("a batch meets a match as a whole, or in the item that has the type", () => {
  const batch = {
    destination: "bot",
    events: [
      { type: "a", user: 1 },
      { type: "b", user: 2 },
    ],
  };
  const passes = (match) => takes({ eventTypes: ["b"], match }, batch, "line");
  expect([{ destination: "bot" }, { "events.0.user": 1 }, { user: 2 }].map(passes)).toEqual([true, true, true]);
  expect([{ destination: "other" }, { user: 1 }].map(passes)).toEqual([false, false]);
  expect(takes({ match: { user: 2 } }, batch.events, "stripe")).toBe(false);
});

test("a batch is delivered when it has too many items to read, or to filter", () => {
  const batch = (length) => Array.from({ length }, (_, index) => ({ event: `a${index}` }));
  expect(takes({ eventTypes: ["b"] }, batch(10_000), "sendgrid")).toBe(false);
  expect(takes({ eventTypes: ["b"] }, batch(10_001), "sendgrid")).toBe(true);
  expect(takes({ eventTypes: Array(100).fill("b") }, batch(3000), "sendgrid")).toBe(true);
});

test("a batch meets a filter as a whole, or in the item that has the type", () => {
  const batch = {
    destination: "bot",
    events: [
      { type: "a", user: 1 },
      { type: "b", user: 2 },
    ],
  };
  const passes = (filter) => takes({ eventTypes: ["b"], filter }, batch, "line");
  const bodies = [{ destination: "bot" }, { user: { $gt: 1 } }, { destination: "other" }, { user: 1 }];
  expect(bodies.map((body) => passes({ body }))).toEqual([true, true, false, false]);
  expect(["/", "/other"].map((path) => passes({ body: { user: 2 }, path }))).toEqual([true, false]);
});

test("a filter that cannot tell delivers, and leaves other rules and destinations their answers", () => {
  const costly = { body: { items: "wanted" } };
  const rules = [{ filter: costly }, { filter: costly, match: { id: 2 } }, { filter: { body: { id: 2 } } }];
  const { destinationIds } = routeEvent(
    { config: {}, destinations: rules.map((own, id) => ({ id, rules: own })) },
    { source: "generic", eventType: null },
    messageOf({
      base: "",
      path: "",
      query: null,
      headers: [],
      body: Buffer.from(`{"id":1,"items":[${"0,".repeat(300_000)}0]}`),
    }),
  );
  expect(destinationIds).toEqual([0]);
});
