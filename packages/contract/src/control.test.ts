import { setTimeout as sleep } from "node:timers/promises";
import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import {
  ALL_TIME,
  answer,
  comeBackInAnHour,
  eventIdOf,
  expectError,
  expectSignedWith,
  JSON_TYPE,
  newAccount,
  newReceiver,
  newRoute,
  test,
} from "./helpers.ts";

const json = (route, body, headers = {}) =>
  route.send(typeof body === "string" ? body : JSON.stringify(body), { ...JSON_TYPE, ...headers });
const sendMany = (route, count) => Promise.all(Array.from({ length: count }, () => route.send()));
const health = async (route) => answer(await route.api.get(`${route.appPath}/health`)).destinations[0];
const arrivedIds = (route) => route.receiver.requests.map(eventIdOf);
const allSucceed = (route, count) =>
  until(`${count} successes`, async () => (await route.events("status=success&limit=200")).length === count);

test("every option reads back as written, survives other changes, and is unset by null", async () => {
  const route = await newRoute();
  const options = {
    ...{ retry_schedule: ["10s", "1m"], event_types: ["invoice.*"], match: { "data.live": true, n: 1.5, gone: null } },
    ...{ max_concurrency: 3, rate_per_s: 0.5, order_key: "data.object.id" },
    ...{ name: "Billing", filter: { headers: { "X-Shop": "a" }, body: { n: { $gte: 1 }, gone: null }, path: null } },
  };
  await route.configure({ ...options, enabled: false });
  expect(await route.configure({ timeout_s: 5 })).toMatchObject({ ...options, enabled: false });
  const { destinations } = await route.app();
  expect(answer(await route.api.patch(route.appPath, { destinations })).app.destinations).toEqual(destinations);
  const unset = Object.fromEntries(Object.keys(options).map((name) => [name, null]));
  expect(await route.configure(unset)).toMatchObject(unset);
});

test.for([
  { enabled: "no" },
  { retry_schedule: ["soon"] },
  { retry_schedule: ["1s", "1s", "1s"] },
  { retry_schedule: "10s" },
  { event_types: [] },
  { event_types: [""] },
  { match: { "$.data.id": 1 } },
  { match: { data: { id: 1 } } },
  { filter: "body.a=1" },
  { filter: { type: "a" } },
  { filter: { body: { a: { $gt: [] } } } },
  { name: " " },
  { max_concurrency: 0 },
  { max_concurrency: 1.5 },
  { rate_per_s: 0 },
  { order_key: "items[0].id" },
  { order_key: "header:" },
])("%j is a 400 that names it", async (option) => {
  const account = await newAccount();
  const response = await account.api.post(`${account.appPath}/destinations`, { url: "https://shop.test/", ...option });
  expectError(response, 400, new RegExp(`^${Object.keys(option)[0]}`));
  expect((await account.app()).destinations).toEqual([]);
});

test("a paused destination's deliveries wait through other changes, spend nothing, and resume", async () => {
  const route = await newRoute();
  await route.configure({ enabled: false });
  const ids = [await route.send(), await route.send()];
  await route.configure({ event_types: ["other"], order_key: "*", rate_per_s: 100 });
  const witness = await newRoute();
  await witness.forward();
  expect(await health(route)).toMatchObject({ state: "paused", backlog: 2, oldestWaitingEventId: ids[0] });
  expect(route.receiver.requests).toEqual([]);

  await route.configure({ enabled: true });
  await allSucceed(route, 2);
  expect(route.receiver.requests.map(({ headers }) => headers["x-anyhook-attempt"])).toEqual(["1", "1"]);
  expect(await health(route)).toMatchObject({ state: "healthy", backlog: 0, oldestWaitingAt: null });
});

test("filters choose by type and by value, and the log says what they kept out", async () => {
  const route = await newRoute();
  // Written as text, since JavaScript would round the number.
  const { id: destinationId } = await route.configure(
    '{"event_types":["invoice.*"],"match":{"data.id":1234567890123456789,"live":true}}',
  );
  const wanted = '{"type":"invoice.payment.failed","live":true,"data":{"id":1234567890123456789}}';
  const others = [
    wanted.replace("invoice.", "charge."),
    wanted.replace("789}", "788}"),
    wanted.replace("true", '"true"'),
    wanted.slice(1),
  ];
  const keptOut = await Promise.all(others.map((body) => json(route, body)));
  await route.expectDelivered([await json(route, wanted)], { body: wanted });
  for (const id of keptOut) {
    expect(await route.event(id)).toMatchObject({
      status: "success",
      deliveryState: "stored",
      filteredDestinationIds: [destinationId],
    });
  }

  expectError(await route.api.post(`/events/${keptOut[0]}/replay`), 409, /filter/);
  await route.configure({ event_types: ["charge.*"] });
  const { replay } = answer(await route.api.post(`${route.appPath}/replay`, ALL_TIME), 202);
  await until(
    "the replay to end",
    async () => answer(await route.api.get(`/replays/${replay.id}`)).replay.status === "done",
  );
  expect(arrivedIds(route).slice(2)).toEqual([keptOut[0]]);
  expect((await route.event(keptOut[0])).filteredDestinationIds).toEqual([]);
});

test.for([
  [[], 1],
  [["1s"], 2],
])("a retry_schedule of %j gives %i attempts", async ([retry_schedule, attempts]) => {
  const route = await newRoute({ respond: () => 500, scale: true });
  await route.configure({ retry_schedule });
  expect((await route.reaches(await route.send(), "failed")).deliveryAttempts).toBe(attempts);
});

test("replay-failed passes over an event that a filter keeps out, and sends it once the filter allows", async () => {
  const route = await newRoute({ respond: () => 500 });
  await route.configure({ retry_schedule: [] });
  const { id } = await route.reaches(await json(route, { type: "a" }), "failed");
  route.receiver.respond = () => 200;
  for (const [type, replayed] of [
    ["b", 0],
    ["a", 1],
  ]) {
    await route.configure({ event_types: [type] });
    expect(answer(await route.api.post(`${route.appPath}/replay-failed`))).toEqual({ replayed, more: false });
  }
  await route.reaches(id, "success");
});

test("a waiting delivery can be cancelled once, and only by its own account", async () => {
  const route = await newRoute({ respond: comeBackInAnHour });
  const event = await route.reaches(await route.send(), "retrying");
  const path = `/deliveries/${event.deliveries[0].id}/cancel`;
  expectError(await (await newAccount()).api.post(path), 404);
  expect(answer(await route.api.post(path)).delivery).toMatchObject({ status: "failed", nextAttemptAt: null });
  expect((await route.event(event.id)).status).toBe("failed");
  expectError(await route.api.post(path), 409);
});

test("max_concurrency is reached and never passed, by live events and replays together", async () => {
  let inFlight = 0;
  let most = 0;
  const route = await newRoute({
    async respond() {
      most = Math.max(most, ++inFlight);
      await until("the cap to be reached", () => most >= 3);
      await sleep(20);
      inFlight -= 1;
      return 200;
    },
  });
  await route.configure({ max_concurrency: 3 });
  await sendMany(route, 10);
  answer(await route.api.post(`${route.appPath}/replay`, ALL_TIME), 202);
  await sendMany(route, 10);
  await allSucceed(route, 20);
  expect(most).toBe(3);
});

test("rate_per_s allows a second's worth at once and then holds the rest back", async () => {
  const route = await newRoute();
  await route.configure({ rate_per_s: 2 });
  const sentAt = Date.now();
  await sendMany(route, 8);
  await route.receiver.received(8);
  // Only a lower bound, which no slow machine can break: six events wait half a second each.
  expect(Date.now() - sentAt).toBeGreaterThanOrEqual(2900);
});

test.for([
  ["a path", "user.id", (key) => [`{"user":{"id":${key}}}`]],
  ["a header", "Header: X-User", (key) => [{}, { "x-user": key }]],
])("with %s as order_key, a failing event holds up only its own key", async ([, order_key, keyed]) => {
  const route = await newRoute({ respond: comeBackInAnHour });
  await route.configure({ order_key });
  const [key, neighbour] = ["1234567890123456789", "1234567890123456788"];
  const first = await json(route, ...keyed(key));
  await route.reaches(first, "retrying");
  route.receiver.respond = () => 200;
  const behind = [await json(route, ...keyed(key)), await json(route, ...keyed(key))];
  const free = [await json(route, ...keyed(neighbour)), await route.send("not JSON")];
  await allSucceed(route, 2);
  expect(arrivedIds(route).sort()).toEqual([first, ...free].sort());

  // The replay takes the place of the delivery that it supersedes.
  answer(await route.api.post(`/events/${first}/replay`), 202);
  await allSucceed(route, 5);
  expect(arrivedIds(route).slice(3)).toEqual([first, ...behind]);
});

test("an ordered event waits for an attempt in the air, even one whose delivery was cancelled or deleted", async () => {
  const held = [];
  const route = await newRoute({ respond: (_request, response) => void held.push(response) });
  await route.configure({ order_key: "*" });
  const ids = [await route.send(), await route.send(), await route.send()];
  const witness = await newRoute();
  const endings = [
    async (id) => answer(await route.api.post(`/deliveries/${(await route.event(id)).deliveries[0].id}/cancel`)),
    async (id) => answer(await route.api.delete(`/events/${id}`), 204),
  ];
  for (const [index, end] of endings.entries()) {
    await route.receiver.received(index + 1);
    await end(ids[index]);
    await witness.forward();
    expect(held).toHaveLength(index + 1);
    held[index].end();
  }
  await route.receiver.received(3);
  held[2].end();
  expect(arrivedIds(route)).toEqual(ids);
  expect(await route.event(ids[0])).toMatchObject({ status: "failed", deliveryAttempts: 1 });
});

async function withAlerts(route) {
  const inbox = await newReceiver();
  const { signing_secret } = answer(await route.api.post("/alert-channels", { url: inbox.url }), 201);
  const alerts = () => inbox.requests.map(({ body }) => JSON.parse(body).alert);
  return {
    inbox,
    signing_secret,
    alerts,
    arrival: (type) => until(`the ${type} alert`, () => alerts().find((alert) => alert.type === type)),
  };
}

test("twenty failures open the breaker, a PATCH closes it, and each is alerted once", async () => {
  const route = await newRoute({ respond: comeBackInAnHour });
  const { inbox, signing_secret, alerts, arrival } = await withAlerts(route);
  const failing = await sendMany(route, 20);
  const opened = await arrival("circuit_opened");
  const held = await route.send();
  expect(await route.event(held)).toMatchObject({
    status: "circuit_open",
    deliveryAttempts: 0,
    deliveries: [{ status: "circuit_open" }],
  });
  expect(await route.events("status=circuit_open")).toHaveLength(21);
  expect(await route.events("status=queued,retrying")).toEqual([]);
  expect(await health(route)).toMatchObject({ state: "circuit_open", backlog: 21, failuresInARow: 20 });

  const link = new URL(opened.url).searchParams;
  const inRange = await route.events(
    `app_slug=${link.get("app_slug")}&since=${link.get("from")}&until=${link.get("to")}`,
  );
  expect(inRange.filter(({ id }) => failing.includes(id)).length).toBeGreaterThanOrEqual(20);

  route.receiver.respond = () => 200;
  await route.configure({});
  await arrival("circuit_closed");
  await until("the backlog to drain", async () => (await health(route)).backlog === 0);
  expect(alerts().map(({ type }) => type)).toEqual(["circuit_opened", "circuit_closed"]);
  expectSignedWith(inbox.requests[0], signing_secret);
  expect(JSON.parse(inbox.requests[0].body).text).toContain(`<${opened.url.replaceAll("&", "&amp;")}|`);
});

test("events that run out of attempts are one alert, and a failing channel causes none", async () => {
  const route = await newRoute({ respond: () => 500 });
  await route.configure({ retry_schedule: [] });
  const { inbox, alerts, arrival } = await withAlerts(route);
  inbox.respond = () => 500;
  for (const id of await sendMany(route, 3)) await route.reaches(id, "failed");
  expect((await arrival("attempts_exhausted")).url).toContain("status=failed");

  const { app_slug } = answer(await route.api.get("/alert-channels"));
  await route.reaches(eventIdOf(inbox.requests[0]), "failed");
  answer(await route.api.post("/alert-channels/test"), 202);
  await arrival("test");
  expect((await route.events(`app_slug=${app_slug}`)).map(({ eventType }) => eventType)).toEqual([
    "alert.test",
    "alert.attempts_exhausted",
  ]);
  expect(new Set(alerts().map(({ type }) => type)).size).toBe(2);
  expect(answer(await route.api.get("/usage"))).toMatchObject({ events_this_month: 3, apps: 1 });

  const [channel] = answer(await route.api.get("/alert-channels")).channels;
  answer(await route.api.delete(`/alert-channels/${channel.id}`), 204);
  expectError(await route.api.post("/alert-channels/test"), 409);
});

test("a run of rejected signatures is one alert", async () => {
  const account = await newAccount({ source: "github", provider_secrets: ["secret"] });
  const { alerts, arrival } = await withAlerts(account);
  for (let sent = 0; sent < 12; sent++) expect((await account.ingest()).status).toBe(401);
  await arrival("signatures_rejected");
  answer(await account.api.post("/alert-channels/test"), 202);
  await arrival("test");
  expect(alerts()).toHaveLength(2);
});
