import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, quickstart, startReceiver, until } from "@anyhook/testkit";
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
let driver = null;
let relay = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  relay = await startClockedRelay(driver, Date.parse("2026-08-03T00:00:00Z"));
});
afterAll(() => relay.close().then(driver.close));
afterEach(() => expect(relay.errors.splice(0)).toEqual([]));

const pass = (ms) => relay.goTo(relay.now() + ms);

async function newRoute(respond, token = ADMIN_TOKEN) {
  const arrivals = [];
  const route = { respond, arrivals };
  const receiver = await startReceiver((request, response) => {
    arrivals.push({ atMs: relay.now(), body: request.body.toString() });
    return route.respond(request, response);
  });
  const account = await quickstart(relay.url, { destination_url: receiver.url }, token ?? undefined);
  const { api, send } = account;
  onTestFinished(() => api.delete("/account").then(relay.idle).then(receiver.close));
  const health = async () => (await api.get("/apps/webhooks/health")).body.destinations[0];
  return Object.assign(route, account, {
    health,
    configure: async (fields) => api.patch(`/apps/webhooks/destinations/${(await health()).id}`, fields),
    event: async (id) => (await api.get(`/events/${id}`)).body.event,
    async counts() {
      const { buckets } = (await api.get("/stats/events?app_slug=webhooks&since=2026-01-01&until=2030-01-01&buckets=1"))
        .body;
      return buckets[0].counts;
    },
    /** Straight into ingest, as thousands of requests over HTTP would cost more than the rest of the file. */
    async sendMany(count) {
      const target = new URL(account.inbound_url).pathname.slice("/in".length);
      const post = () => relay.ingest({ method: "POST", target, headers: new Map(), body: () => [Buffer.from("{}")] });
      for (const { status } of await Promise.all(Array.from({ length: count }, post))) expect(status).toBe(200);
    },
    /** One after another, each attempted before the next arrives. */
    async sendEach(bodies) {
      const ids = [];
      for (const body of bodies) ids.push(await send(body).finally(relay.idle));
      return ids;
    },
  });
}

const numbered = (count, name = "") => Array.from({ length: count }, (_, index) => `${name}${index}`);

test("after a six-hour outage with 2,000 events none has failed, probes were few, and the backlog drains at once", async () => {
  // As few attempts as the smallest plan allows.
  const route = await newRoute(() => 503);
  await route.configure({ retry_schedule: ["5m", "30m"] });
  for (let step = 0; step < 100; step++) {
    await route.sendMany(20);
    await pass((6 * HOUR) / 100);
  }
  expect(await route.counts()).toEqual({ circuit_open: 2000 });
  // At most the attempts in flight when it opened, and then one probe every five minutes.
  expect(route.arrivals.length).toBeLessThan(20 + 64 + 6 * 12 + 4);

  route.respond = () => 200;
  const backAtMs = relay.now();
  route.arrivals.length = 0;
  const probeAtMs = Date.parse((await route.health()).nextProbeAt);
  expect(probeAtMs - backAtMs).toBeLessThanOrEqual(5 * MINUTE);
  await relay.goTo(probeAtMs, false);
  await until("the backlog to start draining", () => route.arrivals.length > 1);
  await relay.goTo(relay.now() + 20 * SECOND, false);
  await relay.idle();
  expect(await route.counts()).toEqual({ success: 2000 });
  expect(route.arrivals).toHaveLength(2000);
});

test("nineteen failures leave the ordinary schedule, and after twenty the probes take turns, ever less often", async () => {
  const route = await newRoute(() => 500);
  const ids = await route.sendEach(numbered(19));
  await pass(4 * MINUTE);
  expect(await route.health()).toMatchObject({ state: "failing", failuresInARow: 19 });
  await route.sendEach(["19"]);
  route.arrivals.length = 0;

  for (const [index, waitS] of [30, 60, 120, 240, 300, 300].entries()) {
    if (index === 3) await route.sendEach(["newcomer"]);
    await pass(waitS * SECOND - 1);
    expect(route.arrivals).toHaveLength(index);
    await pass(1);
  }
  expect(route.arrivals.map(({ body }) => body)).toEqual(["19", "18", "17", "newcomer", "16", "15"]);
  expect((await route.event(ids[18])).deliveries[0].attempts.map(({ counted }) => counted)).toEqual([true, false]);
});

test("a stream of refused arrivals does not take every probe from the good ones behind it", async () => {
  const route = await newRoute(() => 503);
  await route.sendEach(numbered(20, "good "));
  route.respond = ({ body }) => (body.includes("bad") ? 500 : 200);
  for (const body of numbered(4, "bad ")) await route.send(body).then(() => pass(5 * MINUTE));
  expect((await route.counts()).success).toBe(20);
});

test("a backlog goes out on a ramp", async () => {
  const held = [];
  const route = await newRoute((_request, response) => void held.push(response));
  await route.configure({ enabled: false });
  await route.sendMany(20);
  await route.configure({ enabled: true });
  for (const inFlight of [1, 2, 4, 8]) {
    await until(`${inFlight} attempts`, () => held.length >= inFlight);
    expect((await driver.query("select from waiting where leased_until is not null")).rows).toHaveLength(inFlight);
    if (inFlight < 8) await relay.goTo(relay.now() + 2 * SECOND, false);
  }
  route.respond = () => 200;
  for (const response of held) response.end();
  await relay.idle();
  expect(await route.counts()).toEqual({ success: 20 });
});

test("25 events that are always refused neither stop the good ones nor use up their attempts early", async () => {
  const route = await newRoute(({ body }) => (body.includes("bad") ? 500 : 200));
  const startMs = relay.now();
  const bad = await route.sendEach(numbered(25, "bad "));
  const sentAt = new Map();
  for (const body of numbered(120, "good ")) {
    sentAt.set(body, relay.now());
    await route.send(body);
    await pass(30 * SECOND);
  }
  await pass(MINUTE);

  const good = route.arrivals.filter(({ body }) => sentAt.has(body));
  expect(good).toHaveLength(120);
  expect(Math.max(...good.map(({ body, atMs }) => atMs - sentAt.get(body)))).toBeLessThanOrEqual(MINUTE);
  for (const id of bad) {
    const [{ attempts, nextAttemptAt }] = (await route.event(id)).deliveries;
    // In an hour the schedule allows three: at once, after 5 minutes and after 30 more.
    expect(attempts.filter(({ counted }) => counted)).toHaveLength(3);
    expect(attempts.length).toBeLessThanOrEqual(3 + 3 + 3);
    expect(Date.parse(nextAttemptAt) - startMs).toBeGreaterThanOrEqual(3 * HOUR + 35 * MINUTE);
  }
});

test("a rate holds over time, with a burst of one second's worth", async () => {
  const route = await newRoute(() => 200);
  await route.configure({ rate_per_s: 5 });
  await route.sendMany(30).then(relay.idle);
  const totals = [route.arrivals.length];
  for (const ms of [199, 1, 1000, HOUR]) totals.push(await pass(ms).then(() => route.arrivals.length));
  expect(totals).toEqual([5, 5, 6, 11, 16]);
});

test("a delivery held for the plan's period fails, and a younger one waits on", async () => {
  const route = await newRoute(() => 200);
  await route.configure({ enabled: false, order_key: "*" });
  await route.sendMany(3);
  await pass(90 * DAY - 1);
  await route.send();
  await pass(0);
  expect(await route.counts()).toEqual({ queued: 4 });
  await pass(1);
  expect(await route.counts()).toEqual({ failed: 3, queued: 1 });
  await route.configure({ enabled: true }).then(relay.idle);
  expect(await route.counts()).toEqual({ failed: 3, success: 1 });
});

test("a quota nearly used is alerted once a month", async () => {
  const route = await newRoute(() => 200, null);
  const inbox = await startReceiver();
  onTestFinished(inbox.close);
  await route.api.post("/alert-channels", { url: inbox.url });
  await route.sendEach(["first"]);
  await driver.query("update usage set accepted = 2398 where accepted = 1");
  for (const alerts of [0, 1, 1]) {
    await route.send();
    await pass(SECOND);
    expect(inbox.requests).toHaveLength(alerts);
  }
  expect(JSON.parse(inbox.requests[0].body).alert).toMatchObject({
    type: "quota_nearly_used",
    url: expect.stringContaining("/dashboard/usage"),
  });
});
