import fc from "fast-check";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import * as store from "./index.ts";
import { BREAKER, logOf, newApp, openMigrated, QUOTAS, resultOf } from "./store.fixture.ts";

const LEASE_MS = 70_001;
const START_MS = Date.parse("2026-08-03T00:00:00Z");

let nowMs = START_MS;
let driver = null;
let db = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  db = store.createDatabase(driver, () => nowMs);
});
afterAll(() => driver.close());

const valuesOf = async (text, params) => (await db.query(text, params)).rows.flat();
const resultNow = (lease, retryInMs, fields) => ({
  ...resultOf(lease, retryInMs),
  ...{ startedAt: new Date(nowMs), sealed: Buffer.from(`answer ${lease.attemptNumber}`), ...fields },
});

/** All that can be read of an app after each step, without the ids. A null window gives every delivery a row. */
async function historyOf(steps, upgradeWindowMs) {
  nowMs = START_MS;
  const app = await newApp(db);
  const [events, held, seen] = [[], [], []];
  const read = ({ id }) => store.findEventWithDeliveries(db, app.tenant.id, id, 100, 100);
  async function accept() {
    events.push(app.event({ eventType: `type ${events.length % 2}` }));
    await store.acceptEvents(db, events.slice(-1), QUOTAS, undefined, upgradeWindowMs);
  }
  const settle = (choice, ...result) =>
    store.settleAttempts(
      db,
      held.splice(choice % (held.length || 1), 1).map((lease) => resultNow(lease, ...result)),
      BREAKER,
    );
  const actions = {
    accept,
    claim: async () => held.push(...(await app.claim({ slots: 2 }))),
    succeed: (choice) => settle(choice),
    skip: (choice) => settle(choice, undefined, { unsent: "skipped", responseStatus: null }),
    retry: (choice) => settle(choice, 5),
    fail: (choice) => settle(choice, null),
    crash: () => (nowMs += LEASE_MS),
    replay: (_, event) => store.replayEvents(db, { appId: app.write.id, eventIds: [event.id] }, QUOTAS),
    erase: (_, event) => store.deleteEvents(db, app.write.id, [event.id]),
    async cancel(_, event) {
      const id = (await read(event))?.deliveries.at(-1).id;
      if (id) seen.push(await store.cancelDelivery(db, id), (await store.findEventIdOfDelivery(db, id)) === event.id);
    },
  };

  await accept();
  for (const [action, choice] of [["accept", 0], ["claim", 0], ...steps]) {
    nowMs += 10;
    await actions[action](choice, events[choice % events.length]);
    const found = await read(events[choice % events.length]);
    seen.push(found && [found.status, found.outcome, found.finishedAt, found.lastAttempt, found.deliveries]);
  }
  const destination = { id: app.destinationIds[0], isPull: false };
  for (const fields of [
    { statuses: ["success"], eventType: "type 0" },
    { statuses: ["queued", "failed"], eventType: "type 1" },
    { statuses: ["retrying"], destination },
    { response: { from: 200, to: 299 } },
  ]) {
    const listed = await logOf(db, { ...app.filter, ...fields }, 100);
    seen.push(listed.map(({ id }) => events.findIndex((event) => event.id === id)));
  }
  const span = { fromMs: START_MS + 30, toMs: nowMs + 1 };
  seen.push(await store.tallyAttempts(db, destination.id, { read: [span], kept: [] }));
  return JSON.parse(JSON.stringify(seen).replace(/[\da-f]{8}-[\da-f-]{27}/g, "id"));
}

test("after any history, an only delivery reads as one with rows does", async () => {
  const actions = [
    "accept",
    "claim",
    "claim",
    "succeed",
    "succeed",
    "skip",
    "retry",
    "fail",
    "crash",
    "replay",
    "erase",
    "cancel",
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(20)), { minLength: 12, maxLength: 12 });
  await fc.assert(
    fc.asyncProperty(steps, async (history) => {
      expect(await historyOf(history, 0)).toEqual(await historyOf(history, null));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("an ordinary event has no row for its delivery or its attempt, until it is replayed", async () => {
  const app = await newApp(db);
  const event = app.event();
  const countRows = () =>
    valuesOf(
      `select (select count(*)::int from deliveries where destination_id = $1),
              (select count(*)::int from attempts where destination_id = $1)`,
      app.destinationIds,
    );
  await store.acceptEvents(db, [event], QUOTAS);
  const [lease] = await app.claim();
  expect(lease.deliveryId).toBe(store.onlyDeliveryId(event.id));
  await store.settleAttempts(db, [resultNow(lease)], BREAKER);
  expect(await countRows()).toEqual([0, 0]);

  await store.replayEvents(db, { appId: app.write.id, eventIds: [event.id] }, QUOTAS);
  expect(await countRows()).toEqual([2, 1]);
});

test("only the first delivery of an order key is leased with its event, and giving one back frees a cancelled key", async () => {
  const app = await newApp(db);
  async function leasedOf(...keys) {
    const events = keys.map((key) => app.event({ orderHashes: [Buffer.from(key)] }));
    for (const event of events) event.leaseIds = [store.onlyDeliveryId(event.id)];
    const answers = await store.acceptEvents(db, events, QUOTAS, { graceMs: 1000, token: 1 });
    return events.map(({ leaseIds }, index) => answers[index].leased && leaseIds[0]);
  }
  const first = await leasedOf("a", "b", "a");
  expect(first.map(Boolean)).toEqual([true, true, false]);
  expect((await leasedOf("b", "c")).map(Boolean)).toEqual([false, true]);
  expect(await app.claim()).toEqual([]);

  await store.cancelDelivery(db, first[0]);
  expect(await app.claim()).toEqual([]);
  await store.returnLeases(db, app.destinationIds[0], [first[0]]);
  expect((await app.claim()).map(({ orderHash }) => orderHash)).toEqual([Buffer.from("a").toString("hex")]);
});
