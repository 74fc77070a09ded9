// Finding events, and erasing them.
import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, expectError, idsOf, JSON_TYPE, newAccount, newReceiver, newRoute, test } from "./helpers.ts";

const ALWAYS = "since=2020-01-01&until=2100-01-01";
const FORM_TYPE = { "content-type": "application/x-www-form-urlencoded" };

const found = async (account, fields) => idsOf(await account.events(`${new URLSearchParams(fields)}`)).reverse();
const sendJson = (account, body, headers = {}) => account.send(JSON.stringify(body), { ...JSON_TYPE, ...headers });
async function chartOf({ api }, query = "") {
  return answer(await api.get(`/stats/events?${ALWAYS}&buckets=1&${query}`)).buckets[0];
}
const jobEnds = ({ api }, { id }) =>
  until("the job to end", async () => {
    const { job } = answer(await api.get(`/jobs/${id}`));
    return job.status !== "running" && job;
  });

test("q finds an event's id, and text however its body spells it", async () => {
  const account = await newAccount();
  const form = await account.send("email=ann%40example.com&name=Ann+Lee", FORM_TYPE);
  const escaped = await account.send('{"name":"M\\u00fcller","id":"gid:\\/\\/shopify\\/Order\\/1","n":1}', JSON_TYPE);
  for (const [q, ids] of [
    [form.toUpperCase(), [form]],
    ["ann@example.com", [form]],
    ["ann lee", [form]],
    ["Müller", [escaped]],
    ["gid://shopify/Order/1", [escaped]],
    ['  "name": "Müller",', [escaped]],
    ["bob@example.com", []],
  ]) {
    expect(await found(account, { q }), q).toEqual(ids);
  }
});

test("a pattern and a filter select the same events in the log and the chart, and a filter cannot read a masked header", async () => {
  const account = await newAccount();
  const small = await sendJson(account, { type: "invoice.paid", amount: 5 }, { "x-api-key": "abc", "x-shop": "a" });
  const large = await sendJson(account, { type: "invoice.sent", amount: 500 });
  await sendJson(account, { type: "invoice_item", amount: 5000 });
  for (const [fields, ids] of [
    [{ event_type: "invoice.*" }, [small, large]],
    [{ event_type: "*.%" }, []],
    [{ event_type: "invoice.*", filter: '{"body":{"amount":{"$gte":500}}}' }, [large]],
    [{ filter: '{"headers":{"X-Shop":"a"}}' }, [small]],
    [{ filter: '{"headers":{"x-api-key":{"$startsWith":"a"}}}' }, []],
  ]) {
    expect(await found(account, fields)).toEqual(ids);
    expect((await chartOf(account, `${new URLSearchParams(fields)}`)).counts.success ?? 0).toBe(ids.length);
  }
  expectError(await account.api.get("/events?filter=amount>5"), 400, /filter must be JSON/);
  expectError(
    await account.api.get(`/events?filter=${encodeURIComponent('{"body":{"a":{"$gt_":1}}}')}`),
    400,
    /filter\.body\.a\.\$gt_/,
  );
  expectError(await account.api.get("/events?response_status=bad"), 400, /response_status/);
});

test("with a destination, the status and the response are that destination's, and its figures count its attempts", async () => {
  const account = await newAccount();
  const [good, bad] = [await newReceiver(), await newReceiver(({ body }) => Number(body))];
  const goodId = (await account.addDestination({ url: good.url })).added.id;
  const badId = (await account.addDestination({ url: `${bad.url}/old`, retry_schedule: [] })).added.id;
  const [fine, broken, refused] = [await account.send("200"), await account.send("500"), await account.send("404")];
  for (const id of [fine, broken, refused]) {
    await account.eventWhere(id, "to end", ({ deliveryAttempts }) => deliveryAttempts === 2);
  }
  for (const [fields, ids] of [
    [{ destination_id: goodId, status: "failed" }, []],
    [{ destination_id: goodId, status: "success" }, [fine, broken, refused]],
    [{ destination_id: badId, status: "failed" }, [broken, refused]],
    [{ destination_id: badId, response_status: "5xx" }, [broken]],
    [{ destination_id: badId, response_status: "404" }, [refused]],
    [{ destination_id: badId, response_status: "none" }, []],
  ]) {
    expect(await found(account, fields)).toEqual(ids);
  }
  expect((await chartOf(account, `destination_id=${goodId}`)).counts).toEqual({ success: 3 });
  expect((await account.events(`destination_id=${goodId}`))[0]).toMatchObject({
    status: "failed",
    destinationStatus: "success",
    destinationResponseStatus: 200,
  });
  expectError(await (await newAccount()).api.get(`/events?destination_id=${badId}`), 404);

  const path = `${account.appPath}/destinations/${badId}`;
  const [bucket] = answer(await account.api.get(`${path}/stats?${ALWAYS}&buckets=1`)).buckets;
  expect(bucket).toMatchObject({ attempts: 3, responses: { 200: 1, 404: 1, 500: 1 } });
  expect(bucket.duration_p99_ms).toBeGreaterThanOrEqual(bucket.duration_p50_ms);

  answer(await account.api.patch(path, { url: `${bad.url}/new` }));
  const { deliveries } = await account.event(broken);
  expect(deliveries.find(({ destinationId }) => destinationId === badId).attempts[0].url).toBe(`${bad.url}/old`);
});

test("events that were only stored, were filtered out or failed a listener are told apart, and can still be sent", async () => {
  const account = await newAccount();
  const stored = await sendJson(account, { type: "wanted" });
  const receiver = await newReceiver();
  await account.addDestination({ url: receiver.url, event_types: ["wanted"] });
  const filtered = await sendJson(account, { type: "other" });
  const delivered = await sendJson(account, { type: "wanted" });
  const pullPath = `${account.appPath}/destinations/${(await account.addDestination({ kind: "pull" })).added.id}`;
  const pullFailed = await sendJson(account, { type: "wanted" });
  const [{ lease }] = answer(await account.api.post(`${pullPath}/pull`)).deliveries;
  answer(await account.api.post(`${pullPath}/results`, { lease, response_status: 500 }));
  for (const id of [delivered, pullFailed]) await account.reaches(id, "success");

  const outcomes = { stored, filtered, delivered, pull_failed: pullFailed };
  expect((await account.events()).map(({ outcome }) => outcome).reverse()).toEqual(Object.keys(outcomes));
  for (const [outcome, id] of Object.entries(outcomes)) expect(await found(account, { outcome })).toEqual([id]);
  expect(await found(account, { ids: [stored, delivered] })).toEqual([stored, delivered]);
  expect(await chartOf(account)).toMatchObject({
    counts: { success: 4 },
    outcomes: { stored: 1, filtered: 1, delivered: 1, pull_failed: 1 },
  });

  const { replay } = answer(await account.api.post(`${account.appPath}/replay`, { only_undelivered: true }), 202);
  expect((await jobEnds(account, replay)).result).toEqual({ total: 1, delivered: 1, failed: 0 });
  expect((await account.event(stored)).outcome).toBe("delivered");
  expect(receiver.requests).toHaveLength(3);
});

test("a search key finds exactly one customer's events, stored and new, until the keys change", async () => {
  const account = await newAccount();
  const { api, appPath } = account;
  const of = (customer) => sendJson(account, { data: { customer }, order: 7 });
  const old = await of("cus_1");
  await of("cus_10");
  expectError(await api.get("/events?key=cus_1"), 400, /search_keys/);
  expectError(await api.patch(appPath, { search_keys: ["$.data.customer"] }), 400, /search_keys\[0\]/);

  const index = async (keys) => {
    expect(answer(await api.patch(appPath, { search_keys: keys })).app.searchKeys).toEqual(keys);
    await until("the index", async () => (await account.app()).searchKeysReady);
  };
  await index(["data.customer", "header:x-shop"]);
  const fresh = await of("cus_1");
  expect(await found(account, { key: " cus_1" })).toEqual([old, fresh]);
  expect(await found(account, { key: "cus_1", app_slug: account.app_slug, limit: "1" })).toEqual([fresh]);
  expect(
    await found(
      await newAccount().then(async (other) => (await other.api.patch(other.appPath, { search_keys: ["a"] })) && other),
      { key: "cus_1" },
    ),
  ).toEqual([]);

  await index(["order"]);
  expect(await found(account, { key: "cus_1" })).toEqual([]);
  expect(await found(account, { key: "7" })).toHaveLength(3);
});

test("an erasure removes its selection, waiting or not, and nothing else", async () => {
  const route = await newRoute();
  const { api, appPath } = route;
  await route.configure({ enabled: false, order_key: "*" });
  const [ann, bob] = [await sendJson(route, { name: "Ann" }), await sendJson(route, { name: "Bob" })];
  for (const [body, cause] of [
    [{}, /"all": true/],
    [{ q: " " }, /q must not be empty/],
    [{ filter: { body: null } }, /filter must not be empty/],
    [{ filter: { body: { data: {} } } }, /empty condition/],
    [{ all: true, q: "Ann" }, /all cannot be combined/],
  ]) {
    expectError(await api.post(`${appPath}/erase`, body), 400, cause);
  }
  expectError(await api.post(`${appPath}/replay`, { filter: {} }), 400, /from is required/);
  expect(answer(await api.post(`${appPath}/erase`, { q: "ann", dry_run: true }))).toEqual({ matched: 1, exact: true });
  const stranger = await newAccount();
  const erase = async (account, body) =>
    jobEnds(account, answer(await account.api.post(`${account.appPath}/erase`, body), 202).job);
  expect((await erase(stranger, { ids: [ann] })).result).toEqual({ erased: 0 });

  expect(await erase(route, { q: "ann" })).toMatchObject({ type: "erase", status: "done", result: { erased: 1 } });
  expectError(await api.get(`/events/${ann}`), 404);
  await route.configure({ enabled: true });
  await route.expectDelivered([bob]);
  expect((await erase(route, { all: true })).result).toEqual({ erased: 2 });
  expect(answer(await api.get("/usage")).stored_bytes).toBe(0);
});
