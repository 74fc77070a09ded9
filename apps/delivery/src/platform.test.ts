import { setTimeout as sleep } from "node:timers/promises";
import { openMigrated } from "@anyhook/db/store.fixture";
import { quickstart, startReceiver, until } from "@anyhook/testkit";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { startPlatform } from "./platform.fixture.ts";

let driver = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
});
afterAll(() => driver.close());

async function newRoute(platform, respond = undefined) {
  const receiver = await startReceiver(respond);
  onTestFinished(receiver.close);
  const account = await quickstart(platform.url, { destination_url: receiver.url });
  return {
    ...account,
    receiver,
    sendMany: (count) => Promise.all(Array.from({ length: count }, () => account.send())),
    events: async (status) => (await account.api.get(`/events?status=${status}&limit=200`)).body.events,
  };
}

test.each(["drop", "duplicate", "hang"])(
  "when sends %s, every event is delivered and no two attempts overlap",
  async (fault) => {
    const platform = await startPlatform(driver);
    const inFlight = new Set();
    let overlaps = 0;
    const { sendMany, events, receiver } = await newRoute(platform, async ({ headers }) => {
      const id = headers["x-anyhook-delivery-id"];
      if (inFlight.has(id)) overlaps += 1;
      inFlight.add(id);
      await sleep(30);
      inFlight.delete(id);
      return headers["x-anyhook-attempt"] === "1" ? 500 : 200;
    });
    platform.sends = fault;
    await sendMany(12);
    await until("every event to succeed", async () => {
      // With messages only repeated, nothing may depend on the cron.
      if (fault !== "duplicate") await platform.cron();
      return (await events("success")).length === 12;
    });
    expect({ overlaps, requests: receiver.requests.length }).toEqual({ overlaps: 0, requests: 24 });
  },
);

test("30 events for a destination that holds its answers all start, and hold up no other", async () => {
  const platform = await startPlatform(driver);
  const held = [];
  const slow = await newRoute(platform, (_request, response) => void held.push(response));
  const healthy = await newRoute(platform);
  // One message for all 30, so that the consumers have to share them out themselves.
  platform.sends = "drop";
  await slow.sendMany(29);
  await platform.quiet();
  platform.sends = "deliver";
  await Promise.all([slow.send(), healthy.send()]);

  await slow.receiver.received(30);
  await healthy.send();
  await until("the healthy events to succeed", async () => (await healthy.events("success")).length === 2);
  expect(platform.attemptsThatWaited).toBe(0);
  for (const response of held) response.end();
  await platform.quiet();
  expect(await slow.events("success")).toMatchObject(Array(30).fill({ deliveryAttempts: 1 }));
});

test("a destination gets 64 attempts at once, and its backlog sends no messages while it waits", async () => {
  const platform = await startPlatform(driver);
  const held = [];
  const { sendMany, receiver, events } = await newRoute(platform, (_request, response) => void held.push(response));
  await sendMany(100);
  await receiver.received(64);
  // Messages that circled would never let this end.
  await platform.cron();
  await until("the messages to stop", async () => {
    const sent = platform.messages.length;
    await sleep(1000);
    return platform.messages.length === sent;
  });
  expect(receiver.requests).toHaveLength(64);

  receiver.respond = () => 200;
  for (const response of held) response.end();
  await platform.quiet();
  expect(await events("success")).toHaveLength(100);
  expect(platform.messages.length).toBeLessThan(100 * 3);
});

test("a slow destination is passed from the prompt queue to the other", async () => {
  const platform = await startPlatform(driver);
  const { send, receiver } = await newRoute(platform);
  await driver.query("update destinations set slow = true");
  await send().then(platform.quiet);
  await send().then(platform.quiet);
  expect(receiver.requests).toHaveLength(2);
  expect(platform.messages.map(({ queue }) => queue)).toEqual(["anyhook-first", "anyhook-later", "anyhook-first"]);
  await driver.query("update destinations set slow = false");
});

test("a long wait costs a message or two for all who share it, within the queue's longest delay", async () => {
  const platform = await startPlatform(driver, { ANYHOOK_RETRY_SCHEDULE: "30h" });
  platform.speed = 0;
  const { sendMany, events } = await newRoute(platform, () => 500);
  await sendMany(15).then(platform.quiet);
  for (let sweeps = 0; sweeps < 3; sweeps++) await platform.cron().then(platform.quiet);
  expect(await events("retrying")).toHaveLength(15);
  expect(platform.messages.filter(({ delaySeconds }) => delaySeconds > 0)).toMatchObject([
    { queue: "anyhook-later", delaySeconds: 86_400 },
  ]);
});

test("a warm acknowledgement is one round trip, and a finished relay leaves nothing to wake it", async () => {
  const platform = await startPlatform(driver);
  const { send, sendMany, events } = await newRoute(platform);
  platform.speed = 0;
  await sendMany(10).then(platform.quiet);
  expect(await events("success")).toHaveLength(10);
  expect(platform.messages.filter(({ delaySeconds }) => delaySeconds > 0)).toEqual([]);

  platform.sends = "drop";
  platform.statements.length = 0;
  await send().then(platform.quiet);
  expect(platform.statements).toEqual([expect.stringContaining("accept(")]);
});

test("a lone event costs three round trips and one message", async () => {
  const platform = await startPlatform(driver);
  const { send } = await newRoute(platform);
  await send().then(platform.quiet);
  platform.statements.length = 0;
  platform.messages.length = 0;
  await send().then(platform.quiet);
  expect(platform.statements.map((text) => /(\w+)\(\$1/.exec(text)[1])).toEqual(["accept", "claim", "settle"]);
  expect(platform.messages).toHaveLength(1);
});

test("while the database is away ingest spools, and the consumers come back with no cron and no attempt spent", async () => {
  const platform = await startPlatform(driver);
  const { send, events, receiver } = await newRoute(platform);
  platform.beforeConsuming = () => {
    platform.databaseAway = true;
    platform.beforeConsuming = () => {};
  };
  await send();
  await until("the batch to be put back", () => platform.retriedBatches > 0);
  await send();
  expect(platform.spooled()).toBe(1);
  expect(receiver.requests).toEqual([]);
  platform.databaseAway = false;
  await platform.quiet();
  expect(await events("success")).toMatchObject(Array(2).fill({ deliveryAttempts: 1 }));
  expect(platform.spooled()).toBe(0);
});

test("a batch is one object in the bucket, and is split as it drains", async () => {
  const platform = await startPlatform(driver);
  const { api, app_slug, send, receiver } = await newRoute(platform);
  await api.patch(`/apps/${app_slug}`, { split: true });
  Object.assign(platform, { databaseAway: true, speed: 0 });
  await send("[1, 2, 3]");
  expect(platform.spooled()).toBe(1);
  platform.databaseAway = false;
  await platform.cron().then(platform.quiet);
  expect(receiver.requests.map(({ body }) => `${body}`).sort()).toEqual(["1", "2", "3"]);
});

test("a burst during an outage asks for few drains, and the cron drains it even if they are lost", async () => {
  const platform = await startPlatform(driver);
  const { sendMany, events } = await newRoute(platform);
  Object.assign(platform, { databaseAway: true, speed: 0 });
  await sendMany(20);
  expect(platform.messages.length).toBeLessThan(20);
  platform.databaseAway = false;
  await platform.cron();
  await platform.quiet();
  expect(await events("success")).toHaveLength(20);
});

test("drains that are asked for together take turns, and read nothing while the database is away", async () => {
  const platform = await startPlatform(driver);
  const { sendMany, events } = await newRoute(platform);
  const eventsRead = () => platform.objectsRead.filter((key) => key.startsWith("events/")).length;
  Object.assign(platform, { databaseAway: true, speed: 0 });
  await sendMany(20);
  await platform.cron().catch(() => {});
  expect(eventsRead()).toBe(0);
  platform.databaseAway = false;
  await Promise.all([platform.cron(), platform.cron(), platform.cron()]).then(platform.quiet);
  expect(await events("success")).toHaveLength(20);
  expect(eventsRead()).toBe(20);
});

test("an account that fills its share of the bucket is refused by a new isolate too, and another is not", async () => {
  const platform = await startPlatform(driver, { ANYHOOK_SPOOL_MAX_BYTES: "12000" });
  const [flooding, other] = [await newRoute(platform), await newRoute(platform)];
  const post = async ({ inbound_url }) => (await fetch(inbound_url, { method: "POST", body: "{}" })).status;
  Object.assign(platform, { databaseAway: true, speed: 0 });
  let taken = 0;
  while (taken < 100 && (await post(flooding)) === 200) taken += 1;
  expect(taken).toBeLessThan(20);

  platform.newIsolates();
  expect(await post(other)).toBe(200);
  await platform.quiet();
  expect([await post(flooding), await post(other)]).toEqual([503, 200]);
  platform.databaseAway = false;
  await platform.cron().then(platform.quiet);
  expect([flooding, other].map(({ receiver }) => receiver.requests.length)).toEqual([taken, 2]);
});

test("changes that pass R2's one write a second to a key are all in the snapshot when they are answered", async () => {
  const platform = await startPlatform(driver);
  const { api } = await newRoute(platform);
  let writtenAtMs = performance.now();
  platform.beforePut = (key) => {
    if (!key.startsWith("routes/")) return;
    if (performance.now() - writtenAtMs < 990) throw new Error("put: Reduce your request rate. (10058)");
    writtenAtMs = performance.now();
  };
  const made = await Promise.all(["one", "two", "three", "four"].map((name) => api.post("/apps", { name })));
  Object.assign(platform, { databaseAway: true, speed: 0 });
  const answers = await Promise.all(made.map(({ body }) => fetch(body.app.inboundUrl, { method: "POST", body: "{}" })));
  expect(answers.map(({ status }) => status)).toEqual(Array(4).fill(200));
});

test("however many jobs are due, the cron soon turns to deliveries, and leaves the other jobs to the queue", async () => {
  const platform = await startPlatform(driver);
  const { send, receiver } = await newRoute(platform);
  platform.sends = "drop";
  await send().then(platform.quiet);
  // With nothing to send, each of these ends at its first step.
  await driver.query(
    `insert into jobs (id, type, created_at, due_at)
     select gen_random_uuid(), 'erase', now(), now() - interval '1 h' from generate_series(1, 50)`,
  );
  platform.statements.length = 0;
  platform.messages.length = 0;
  await platform.cron().then(platform.quiet);
  expect(receiver.requests).toHaveLength(1);
  expect(platform.statements.filter((text) => text.includes("claim_job("))).toHaveLength(40);
  const { rows } = await driver.query(
    "delete from jobs where type = 'erase' and due_at is not null returning id::text",
  );
  expect(rows).toHaveLength(12);
  expect(platform.messages.map(({ body }) => body.id)).toEqual(expect.arrayContaining(rows.flat()));
});
