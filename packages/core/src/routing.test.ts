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
