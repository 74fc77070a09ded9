// The rounds that the relay starts by itself, on a controlled clock.
import { rmSync } from "node:fs";
import { DatabaseError } from "@anyhook/db";
import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, quickstart, startReceiver, temporaryDirectory } from "@anyhook/testkit";
import { GitHubStandIn, PaddleStandIn, StripeStandIn } from "@anyhook/testkit/stand-ins";
import { verifiedData } from "@anyhook/testkit/verified-data";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const directory = temporaryDirectory();
let driver = null;
let relay = null;
let isAway = false;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  const query = (...args) =>
    isAway ? Promise.reject(new DatabaseError("refused", "ECONNREFUSED")) : driver.query(...args);
  relay = await startClockedRelay({ query }, Date.parse("2026-08-03T00:00:00Z"), { ANYHOOK_DATA_DIR: directory });
});
afterAll(async () => {
  await relay.close().then(driver.close);
  rmSync(directory, { recursive: true });
  expect(relay.errors).toEqual([]);
});

const pass = (ms) => relay.goTo(relay.now() + ms);
const rows = async (sql, ...params) => (await driver.query(sql, params)).rows.flat();
const TYPE = "customer.created";

async function connected(standIn, fields = {}) {
  if (!standIn.calls.length) onTestFinished(await standIn.listen());
  standIn.nowMs = relay.now;
  const { api, app_slug } = await quickstart(relay.url, {}, ADMIN_TOKEN);
  const path = `/apps/${app_slug}`;
  const connect = (others) => api.post("/connect", { ...standIn.access, app: app_slug, reconcile: true, ...others });
  const { id } = (await connect(fields)).body.app;
  onTestFinished(() => api.delete(path));
  return {
    ...{ standIn, api, path, id, connect },
    lose: (options = {}, type = TYPE) => standIn.emit(type, { isLost: true, ...options }),
    connection: async () => (await api.get(`${path}/connection`)).body.connection,
    /** Adds a destination. Returns the way to read the data of what it has got, which must have verified. */
    async handler() {
      const times = [];
      const { url, close, requests } = await startReceiver(() => times.push(relay.now()) && 200);
      onTestFinished(close);
      await api.post(`${path}/destinations`, { url });
      return () => requests.map((request, index) => verifiedData(standIn, request, times[index]).id).sort();
    },
    /** When each kind of alert was last raised. */
    alerts: () => rows("select kind || ' ' || started_at from incidents where subject_id = $1 order by 1", id),
    /** Lets this many rounds pass, and gives the number of reads in each. */
    async rounds(count) {
      const reads = [];
      while (reads.length < count) {
        const before = standIn.calls.length;
        await pass(15 * MINUTE_MS);
        reads.push(standIn.calls.length - before);
      }
      return reads;
    },
  };
}

test("a quiet app costs one read a round, which also finds a disabled webhook, and alerts once", async () => {
  const apps = await Promise.all([StripeStandIn, GitHubStandIn, PaddleStandIn].map((Kind) => connected(new Kind())));
  for (let round = 0; round < 5; round++) {
    for (const { standIn } of apps) standIn.calls.length = 0;
    await pass(15 * MINUTE_MS);
    expect(apps.map(({ standIn }) => standIn.calls.length)).toEqual([1, 1, 1]);
  }
  for (const { standIn } of apps) standIn.hooks[0].enabled = false;
  await apps[0].rounds(3);
  const alerts = await Promise.all(apps.map((app) => app.alerts()));
  expect(alerts).toEqual(apps.map(() => [expect.stringContaining("connection_broken")]));
  await apps[0].rounds(2);
  expect(await Promise.all(apps.map((app) => app.alerts()))).toEqual(alerts);
  apps[1].standIn.hooks[0].enabled = true;
  await apps[0].rounds(1);
  expect((await apps[1].connection()).error).toBeNull();
});

test("a busy app costs its new events' pages, and a late row is found for nothing more", async () => {
  const { standIn, rounds, lose, connection } = await connected(new StripeStandIn());
  const emitMany = (count) => Promise.all(Array.from({ length: count }, () => standIn.emit(TYPE)));
  await emitMany(130);
  expect(await rounds(1)).toEqual([2]);
  const late = await lose({ isListed: false });
  await emitMany(20);
  expect(await rounds(2)).toEqual([1, 1]);
  late.isListed = true;
  // The second read is of the webhook, since something was missing.
  expect(await rounds(2)).toEqual([1, 2]);
  const checkedUpTo = new Date(relay.now() - 10 * MINUTE_MS).toISOString();
  expect(await connection()).toMatchObject({ recovered: 1, checkedUpTo, gap: null });
});

test("Stripe's lost events are handled once, through a pause, a restart, a late row and a race", async () => {
  const { standIn, api, path, lose, rounds, handler, connection } = await connected(new StripeStandIn());
  const handled = await handler();
  standIn.mostRowsInPage = 3;
  await lose({ atMs: relay.now() - MINUTE_MS, data: { id: "from before" } });
  await standIn.emit(TYPE, { data: { id: "erased" } });
  await relay.idle();
  await api.delete(`/events/${(await api.get("/events")).body.events[0].id}`);
  await api.patch(path, { allowed_addresses: ["192.0.2.0/24"] });
  await standIn.emit(TYPE, { data: { id: "rejected" } });
  await api.patch(path, { allowed_addresses: null });
  const lost = [];
  for (const id of "abcdef") lost.push(await lose({ data: { id }, isListed: id !== "a" }));

  standIn.intercept = ({ url }) => (url.searchParams.has("starting_after") ? standIn.slowDown(1) : undefined);
  await rounds(1);
  expect(handled()).toEqual(["d", "e", "erased", "f"]);
  await relay.restart();
  let racing = null;
  standIn.intercept = () => {
    racing ??= standIn.send(lost[1]);
  };
  await pass(1000);
  await racing;
  lost[0].isListed = true;
  standIn.mostRowsInPage = 100;
  await rounds(1);
  for (const event of lost) expect(await standIn.send(event)).toEqual([200]);
  await relay.idle();
  expect(handled()).toEqual(["a", "b", "c", "d", "e", "erased", "f"]);
  expect((await connection()).error).toBeNull();
});

test("an event that another server said 200 to is recovered, once it cannot be in a spool", async () => {
  const apps = await Promise.all([GitHubStandIn, PaddleStandIn].map((Kind) => connected(new Kind())));
  const recovered = () => Promise.all(apps.map(async (app) => (await app.connection()).recovered));
  await pass(2 * MINUTE_MS);
  for (const { standIn, api, path } of apps) {
    standIn.post = async () => 200;
    await standIn.emit(TYPE);
    await api.post(`${path}/reconcile`);
  }
  await pass(0);
  expect(await recovered()).toEqual([0, 0]);
  await pass(13 * MINUTE_MS);
  expect(await recovered()).toEqual([1, 1]);
});

test("an original is a duplicate though its recovered event is gone, or the app's settings have changed", async () => {
  const { standIn, api, path, lose, rounds, handler } = await connected(new StripeStandIn());
  const handled = await handler();
  await api.patch(path, { retention_days: 1, provider_secrets: [] });
  const lost = [await lose({ data: { id: "a" } }), await lose({ data: { id: "b" } })];
  await rounds(1);
  await api.patch(path, { dedupe: false, provider_secrets: [standIn.hooks[0].secret] });
  expect(await standIn.send(lost[0])).toEqual([200]);
  for (const ms of [2 * DAY_MS, 2 * MINUTE_MS]) await pass(ms);
  expect(await standIn.send(lost[1])).toEqual([200]);
  expect([handled(), (await api.get("/events")).body.events]).toEqual([["a", "b"], []]);
});

test("a key that loses its access in the middle of a round loses no event", async () => {
  const { standIn, lose, rounds, connection } = await connected(new GitHubStandIn());
  await lose();
  let isHidden = false;
  standIn.intercept = ({ url }) => {
    isHidden ||= url.pathname.includes("/deliveries/");
    return isHidden ? standIn.refusal(404, "Not Found") : undefined;
  };
  await rounds(1);
  expect((await connection()).error).toContain("can no longer see it");
  standIn.intercept = undefined;
  await rounds(1);
  expect(await connection()).toMatchObject({ recovered: 1, unrecoverable: 0, error: null });
});

test("a failed attempt to connect does not undo one that succeeded meanwhile", async () => {
  const { standIn, lose, rounds, connect, connection } = await connected(new GitHubStandIn(), { reconcile: false });
  standIn.intercept = async ({ method }) => {
    if (method !== "PATCH") return undefined;
    standIn.intercept = undefined;
    await connect();
    return { status: 500 };
  };
  expect((await connect()).status).toBe(502);
  await lose();
  await rounds(1);
  expect(await connection()).toMatchObject({ recovered: 1, error: null });
});

test("a fault of the relay's own that lasts is alerted", async () => {
  const { id, connection, alerts } = await connected(new StripeStandIn());
  await rows("update connections set sealed_key = sealed_key || '\\x00' where app_id = $1", id);
  for (const ms of [DAY_MS / 4, MINUTE_MS, MINUTE_MS, MINUTE_MS]) await pass(ms);
  expect(relay.errors.splice(0)).not.toEqual([]);
  expect((await connection()).error).toContain("keeps failing");
  expect(await alerts()).toEqual([expect.stringContaining("connection_broken")]);
});

test("a revoked key alerts once, and a new one recovers all since", async () => {
  const { standIn, rounds, lose, alerts, connect, connection } = await connected(new GitHubStandIn());
  await lose();
  standIn.key = "github_pat_theNextKey";
  await rounds(1);
  const first = await alerts();
  expect(await rounds(2)).toEqual([1, 1]);
  expect([first, await connection()]).toMatchObject([await alerts(), { checkedUpTo: null, recovered: 0 }]);
  expect(first).toEqual([expect.stringContaining("connection_broken")]);
  await connect();
  await pass(0);
  expect(await connection()).toMatchObject({ recovered: 1, error: null });
});

test("replacing a deleted webhook carries on in the same account's log, or says what goes unchecked", async () => {
  const { standIn, rounds, lose, connect, connection } = await connected(new StripeStandIn());
  standIn.hooks.length = 0;
  await lose();
  await pass(MINUTE_MS);
  expect((await connect()).body.warnings.join()).not.toContain("afresh");
  await rounds(1);
  expect(await connection()).toMatchObject({ recovered: 1, error: null });
  standIn.hooks.length = 0;
  standIn.key = "rk_test_perhapsAnotherAccount";
  expect((await connect()).body.warnings.join()).toContain("afresh");
});

test("a period that left the log before it could be read is named, and alerted", async () => {
  const { standIn, alerts, connect, connection } = await connected(new GitHubStandIn());
  const from = new Date(relay.now()).toISOString();
  standIn.key = "github_pat_theNextKey";
  await pass(4 * DAY_MS);
  await pass(2 * MINUTE_MS);
  await connect();
  await pass(0);
  const gap = { from, to: new Date(relay.now() - 3 * DAY_MS).toISOString() };
  expect(await alerts()).toContainEqual(expect.stringContaining("events_unrecoverable"));
  expect((await connect()).body.connection).toMatchObject({ gap, error: null });
  expect((await connection()).checkedUpTo).not.toBeNull();
});

test("a pause that Paddle asks of one account holds for every other, whatever wakes them", async () => {
  const standIn = new PaddleStandIn();
  const apps = [await connected(standIn), await connected(standIn)];
  await apps[0].lose();
  standIn.intercept = () => standIn.slowDown(600);
  expect(await apps[0].rounds(1)).toEqual([1]);
  standIn.intercept = undefined;
  standIn.calls.length = 0;
  await apps[1].api.post(`${apps[1].path}/reconcile`);
  await pass(10 * MINUTE_MS - 1);
  expect(standIn.calls).toEqual([]);
  await pass(1000);
  for (const app of apps) expect(await app.connection()).toMatchObject({ recovered: 1, error: null });
});

test("what is in flight, spooled, not subscribed to or expired is not missing", async () => {
  const stripe = await connected(new StripeStandIn(), { events: [TYPE] });
  const paddle = await connected(new PaddleStandIn());
  await stripe.api.patch(stripe.path, { retention_days: 1, dedupe: false });
  const inFlight = await stripe.lose();
  await stripe.lose({}, "charge.failed");
  const untried = await paddle.lose();
  paddle.standIn.notices[0].status = null;
  await stripe.api.post(`${stripe.path}/reconcile`);
  await pass(1000);
  await stripe.standIn.send(inFlight);
  await stripe.connect({ events: ["*"] });

  await relay.keepSpool();
  isAway = true;
  await stripe.standIn.emit(TYPE);
  isAway = false;
  await relay.restart();
  expect((await relay.spoolDepth()).events).toBe(1);
  await stripe.rounds(1);
  expect((await paddle.connection()).checkedUpTo).toBe(new Date(untried.atMs).toISOString());
  await paddle.standIn.send(untried);
  await relay.keepSpool();

  await pass(2 * DAY_MS);
  await stripe.api.post(`${stripe.path}/reconcile`, { since: "2020-01-01" });
  await pass(2 * MINUTE_MS);
  expect((await stripe.api.get("/events")).body.events).toEqual([]);
  for (const app of [stripe, paddle]) expect(await app.connection()).toMatchObject({ recovered: 0, error: null });
  expect((await stripe.api.get("/jobs")).body.jobs[0]).toMatchObject({ status: "done", result: { checked: 2 } });
});

test("an event that cannot be recovered is counted once, and a link to another server is not followed", async () => {
  const { standIn, rounds, lose, connection, alerts } = await connected(new GitHubStandIn());
  await lose({ data: null });
  await rounds(2);
  expect(await connection()).toMatchObject({ recovered: 0, unrecoverable: 1 });
  expect(await alerts()).toEqual([expect.stringContaining("events_unrecoverable")]);

  const other = new GitHubStandIn();
  onTestFinished(await other.listen());
  standIn.intercept = (_, proceed) => ({ ...proceed(), headers: { link: `<${other.url}/?cursor=1>; rel="next"` } });
  await rounds(1);
  expect([other.calls, (await connection()).error]).toEqual([[], expect.stringContaining("another address")]);
});

test("a provider that stays away is alerted after six hours, and the position waits", async () => {
  const { standIn, connection, alerts } = await connected(new StripeStandIn());
  standIn.intercept = () => ({ status: 500 });
  for (const ms of [15 * MINUTE_MS, 2000, 4000, 8000]) await pass(ms);
  expect([await connection(), await alerts()]).toMatchObject([{ checkedUpTo: null, error: expect.any(String) }, []]);
  for (const ms of [DAY_MS / 4, 2 * MINUTE_MS]) await pass(ms);
  expect(await alerts()).toEqual([expect.stringContaining("connection_broken")]);
});

test("the items of a split event are recovered together, and receipts and keys do not outlive their use", async () => {
  const { standIn, api, path, id, rounds, lose, connect } = await connected(new GitHubStandIn());
  await api.patch(path, { split: "commits" });
  const lost = await lose({ data: { commits: [1, 2] } });
  await rounds(2);
  await standIn.send(lost);
  const { events } = (await api.get("/events")).body;
  expect(events).toMatchObject([1, 2].map(() => ({ recovered: true, duplicates: 1 })));
  await api.delete(`/events/${events[0].id}`);
  expect(await standIn.send(lost)).toEqual([200]);
  expect((await api.get("/events")).body.events).toMatchObject([{ id: events[1].id, duplicates: 2 }]);

  const keys = () => rows("select sealed_key from connections where app_id = $1", id);
  expect(Buffer.from((await keys())[0]).includes(standIn.key)).toBe(false);
  expect((await connect({ reconcile: false })).body.warnings).toEqual([expect.stringContaining("key was erased")]);
  expect(await keys()).toEqual([]);
  await pass(33 * DAY_MS);
  expect(await rows("select hash from receipts")).toEqual([]);
  expect(await rows("select id from jobs where type = 'reconcile' and due_at is not null")).toEqual([]);
});
