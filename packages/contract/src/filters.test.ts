import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { acknowledged, answer, eventIdOf, expectError, JSON_TYPE, newAccount, newRoute, test } from "./helpers.ts";

const url = "https://shop.test/";

test("a filter chooses by body, headers, query and path, and a replay goes by today's", async () => {
  const route = await newRoute();
  // Written as text, since JavaScript would round the number.
  const { id: destinationId, filter } = await route.configure(
    '{"filter":{"body":{"id":1234567890123456789,"amount":{"$gte":500}},"headers":{"X-Kind":{"$neq":"ping"}},' +
      '"query":{"v":2},"path":{"$startsWith":"/eu"}}}',
  );
  expect(filter.body).toEqual({ id: "1234567890123456789", amount: { $gte: 500 } });
  const wanted = { body: '{"id":1234567890123456789,"amount":500}', type: JSON_TYPE, kind: "push", rest: "/eu/a?v=2" };
  async function send(changes) {
    const { body, type, kind, rest } = { ...wanted, ...changes };
    return acknowledged(await route.ingest({ body, suffix: rest, headers: { ...type, "x-kind": kind } }));
  }
  const form = { "content-type": "application/x-www-form-urlencoded" };
  const others = [
    { kind: "ping" },
    { body: wanted.body.replace("789", "788") },
    { body: "id=1234567890123456789&amount=60", type: form },
    { rest: "/eu/a?v=3" },
    { rest: "/us/a?v=2" },
  ];
  const keptOut = await Promise.all(others.map(send));
  for (const id of keptOut) expect((await route.event(id)).filteredDestinationIds).toEqual([destinationId]);
  const sent = await Promise.all([{}, { body: "id=1234567890123456789&amount=1000", type: form }].map(send));
  for (const id of sent) await route.reaches(id, "success");
  expect(route.receiver.requests).toHaveLength(2);

  await route.configure({ filter: { headers: { "x-kind": "ping" }, path: "/eu/a", query: { v: "2" } } });
  expectError(await route.api.post(`/events/${keptOut[1]}/replay`), 409, /filter/);
  expect((await route.api.post(`/events/${keptOut[0]}/replay`)).status).toBeLessThan(300);
  await until("the replay to arrive", () => route.receiver.requests.length === 3);
  expect(route.receiver.requests[2].headers["x-kind"]).toBe("ping");
});

test("a batch passes when one item does, and a body that is too large to tell is delivered", async () => {
  const route = await newRoute({ source: "sendgrid" });
  await route.configure({ filter: { body: { $not: { email: { $endsWith: "@test.example" } } } } });
  const batch = (...emails) => JSON.stringify(emails.map((email) => ({ event: "open", email })));
  const keptOut = await route.send(batch("a@test.example", "b@test.example"), JSON_TYPE);
  expect((await route.event(keptOut)).filteredDestinationIds).toHaveLength(1);
  const mixed = await route.send(batch("a@test.example", "ann@shop.example"), JSON_TYPE);

  await route.configure({ filter: { body: { items: "wanted" } } });
  const large = await route.send(`{"items":[${"0,".repeat(300_000)}0]}`, JSON_TYPE);
  await until("both to arrive", () => route.receiver.requests.length === 2);
  expect(route.receiver.requests.map(eventIdOf).sort()).toEqual([mixed, large].sort());
});

test("a filter that cannot be read is refused, with the place", async () => {
  const account = await newAccount();
  const add = (body) => account.api.patch(account.appPath, { destinations: [{ url, filter: { body } }] });
  expectError(
    await add({ $or: [{ a: { $regex: "x" } }] }),
    400,
    /^destinations\[0\].filter.body.\$or\[0\].a.\$regex is not an operator/,
  );
  expectError(await add(JSON.parse("[".repeat(21) + "]".repeat(21))), 400, /nested more than 20 deep/);
  expectError(await add("a".repeat(20_000)), 400, /filter must be at most 16384 bytes/);
});

test("a rule that looks like a mistake is saved, with a warning until it is changed", async () => {
  const route = await newRoute();
  const rules = {
    event_types: ["!ping"],
    match: { type: "invoice.*", "header:x-shop": "a" },
    filter: { body: { a: { $not: 1 } } },
  };
  expect(await route.configure({ name: "billing", ...rules })).toMatchObject(rules);
  const warnings = [/!ping/, /\* .* type/, /header:x-shop/, /^Destination billing: filter.body.a.\$not/];
  expect((await route.app()).warnings).toEqual(warnings.map((words) => expect.stringMatching(words)));
  await route.configure({ event_types: ["invoice.*"], match: { type: "a" }, filter: { body: { a: { $neq: 1 } } } });
  expect((await route.app()).warnings).toEqual([]);
});

test("a destination's name is unique in its app, whatever the case", async () => {
  const account = await newAccount();
  const { api, appPath } = account;
  const { added: first } = await account.addDestination({ url, name: "Billing" });
  expectError(await api.post(`${appPath}/destinations`, { url, name: " billing " }), 400, /^name must be unique/);
  const { added: second } = await account.addDestination({ url });
  const rename = ({ id }, name) => api.patch(`${appPath}/destinations/${id}`, { name });
  expectError(await rename(second, "BILLING"), 400, /^name must be unique/);
  expectError(await rename(second, first.id), 400, /^name must not look like an id/);
  const twins = [
    { url, name: "a" },
    { url, name: "A" },
  ];
  expectError(await api.post("/apps", { name: "other", destinations: twins }), 400, /^name must be unique/);
  answer(await api.post("/apps", { name: "other", destinations: [{ url, name: "Billing" }] }), 201);

  answer(await rename(first, null));
  answer(await rename(second, "billing"));
  expect((await account.app()).destinations.map(({ name }) => name)).toEqual([null, "billing"]);
});
