import { randomBytes, randomUUID } from "node:crypto";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import * as store from "./index.ts";
import { BREAKER, behindNeon, logOf, newApp, openMigrated, QUOTAS, resultOf } from "./store.fixture.ts";

const postgresUrl = inject("postgresUrl");
const LEASE_MS = 70_000;
const DAY_MS = 86_400_000;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const drivers = [
  ["PGlite", () => openMigrated()],
  ...(postgresUrl ? [["pg", () => openMigrated(postgresUrl)]] : []),
  ["Neon's driver", async () => behindNeon(await openMigrated(postgresUrl))],
];

describe.each(drivers)("the store on %s", (_, open) => {
  let nowMs = Date.parse("2026-08-03T00:00:00Z");
  let driver = null;
  let db = null;
  beforeAll(async () => {
    driver = await open();
    db = store.createDatabase(driver, () => nowMs);
  });
  afterAll(() => driver.close());

  const accept = (...events) => store.acceptEvents(db, events, QUOTAS);
  const settle = (leases, retryInMs) =>
    store.settleAttempts(
      db,
      leases.map((lease) => resultOf(lease, retryInMs)),
      BREAKER,
    );
  const statuses = async (app) => (await logOf(db, app.filter, 1000)).map(({ status }) => status).reverse();
  const deliveriesOf = (event) =>
    store.findEventWithDeliveries(db, event.tenantId, event.id, 100, 100).then(({ deliveries }) => deliveries);
  const dueIds = async (limit = 1000) => (await store.dueDestinations(db, ["http"], limit)).map(({ id }) => id);
  async function eraseSomeDeleted() {
    const { rows } = await db.query("select id from apps where deleted_at is not null");
    for (const [id] of rows) await store.eraseDeletedApp(db, id, 2);
    return rows.length > 0;
  }
  async function pruneAll() {
    while ((await store.pruneTenants(db, 2)) || (await eraseSomeDeleted()) || (await store.pruneApp(db, QUOTAS, 2)));
  }

  test("a batch is stored with a delivery to each destination, and repeating it adds nothing", async () => {
    const app = await newApp(db, { destinations: 2 });
    const events = times(3, () => app.event());
    for (const _try of [1, 2])
      expect((await accept(...events)).map(({ storedId }) => storedId)).toEqual(events.map(({ id }) => id));

    const leases = await app.claim();
    expect(leases.map((lease) => [lease.destinationId, lease.eventId, Buffer.from(lease.sealedPayload)])).toEqual(
      app.destinationIds.flatMap((destinationId) => events.map(({ id, sealed }) => [destinationId, id, sealed])),
    );
    expect((await store.readUsage(db, app.tenant.id)).eventsThisMonth).toBe(3);
  });

  test("a copy is counted once however often it is written, and the count goes with its event", async () => {
    const app = await newApp(db);
    const duplicateHash = randomBytes(32);
    const copyAt = (ms) => app.event({ duplicateHash, receivedAt: new Date(nowMs + ms) });
    const [first, ...copies] = [0, 3000, 1000, 2000].map(copyAt);
    await accept(first, copies[0]);
    await accept(first, ...copies);
    await Promise.all([accept(...copies), accept(copies[1])]);
    const { duplicates } = await store.findEvent(db, app.tenant.id, first.id);
    expect([duplicates.count, Date.parse(duplicates.lastAt)]).toEqual([3, nowMs + 3000]);

    await db.query("select delete_event($1, null)", [first.id]);
    expect((await db.query("select 1 from duplicates where event_id = $1", [first.id])).rows).toEqual([]);
  });

  test("batches that race over the same duplicate keys agree on one event for each", async () => {
    const app = await newApp(db);
    const keys = times(10, () => randomBytes(32));
    const answers = await Promise.all(
      times(8, async (racer) => {
        const order = racer % 2 ? keys.toReversed() : keys;
        const stored = await accept(...order.map((duplicateHash) => app.event({ duplicateHash })));
        return keys.map((key) => stored[order.indexOf(key)].storedId);
      }),
    );
    const counts = (await logOf(db, app.filter, 100)).map(({ duplicates }) => duplicates.count);
    expect(counts).toEqual(times(10, () => 7));
    for (const answer of answers) expect(answer).toEqual(answers[0]);
    expect((await app.claim()).map(({ eventId }) => eventId).sort()).toEqual(answers[0].toSorted());
  });

  test("an out-of-date route stores nothing, and does not stop its neighbour", async () => {
    const [changed, other] = [await newApp(db), await newApp(db)];
    expect(await store.saveApp(db, changed.write, 10)).toBe("saved");
    expect(await store.saveApp(db, changed.write, 10)).toBe("changed");
    expect((await accept(changed.event(), other.event())).map(({ refusal }) => refusal)).toEqual(["stale_route", null]);
    expect(await statuses(changed)).toEqual([]);
  });

  test("concurrent claims share out the work, and hold a cap between them", async () => {
    const app = await newApp(db);
    await accept(...times(60, () => app.event()));
    const capped = (await Promise.all(times(8, () => app.claim({ slots: 2, maxLeased: 5 })))).flat();
    expect(capped).toHaveLength(5);
    const rest = (await Promise.all(times(8, () => app.claim({ slots: 10 })))).flat();
    expect(rest).toHaveLength(55);
    expect(new Set([...capped, ...rest].map(({ deliveryId }) => deliveryId)).size).toBe(60);
  });

  test("work accepted while claims run is never left out of the due destinations", async () => {
    const app = await newApp(db);
    let claimed = 0;
    for (let round = 1; round <= 30; round++) {
      const [, leases] = await Promise.all([accept(app.event()), app.claim(), accept(app.event())]);
      claimed += leases.length;
      if ((await dueIds()).includes(app.destinationIds[0])) claimed += (await app.claim()).length;
      expect(claimed).toBe(round * 2);
    }
    expect(await dueIds()).not.toContain(app.destinationIds[0]);
  });

  test("the poll takes a destination of each account before a second of any, however long they have waited", async () => {
    const [crowded, quiet] = [await newApp(db, { destinations: 100 }), await newApp(db)];
    await accept(crowded.event());
    nowMs += 1000;
    await accept(quiet.event());
    const due = await store.dueDestinations(db, ["http"], 1000);
    const accounts = new Set(due.map(({ tenantId }) => tenantId)).size;
    expect(await dueIds(accounts)).toContain(quiet.destinationIds[0]);
    await settle([...(await crowded.claim()), ...(await quiet.claim())]);
  });

  test("a claim leaves a body that is larger than its caller has room for", async () => {
    const app = await newApp(db);
    const [large, small] = [app.event({ bodyBytes: 101 }), app.event({ bodyBytes: 100 })];
    await accept(large, small);
    expect(await app.claim({ largestBodyBytes: 100 })).toMatchObject([{ eventId: small.id }]);
    expect(await app.claim()).toMatchObject([{ eventId: large.id }]);
  });

  test("a kind from a later release is neither due, claimed, woken nor leased with its event", async () => {
    const app = await newApp(db, { kind: "carrier-pigeon" });
    const event = app.event({ leaseIds: [randomUUID()] });
    expect(await store.acceptEvents(db, [event], QUOTAS, { graceMs: 1000, token: 1 })).toMatchObject([
      { leased: null },
    ]);
    expect(await dueIds()).not.toContain(app.destinationIds[0]);
    expect(await app.claim({ kinds: store.DESTINATION_KINDS })).toEqual([]);
    const request = { destinationIds: app.destinationIds, watchLeasesOf: [], maxLeased: 64, maxDelayMs: DAY_MS };
    expect(await store.planWakeUps(db, { ...request, kinds: store.DESTINATION_KINDS })).toEqual([]);
    expect(await app.claim({ kinds: ["carrier-pigeon"] })).toMatchObject([{ kind: "carrier-pigeon" }]);
  });

  test("changing an app never deadlocks with its claims and settles", async () => {
    const app = await newApp(db, { ratePerS: 10_000 });
    for (let version = 1; version <= 25; version++) {
      await accept(...times(2, () => app.event({ appVersion: version })));
      const leases = await app.claim({ slots: 1 });
      nowMs += 1000;
      const [, , saved] = await Promise.all([
        settle(leases, 1),
        app.claim(),
        store.saveApp(db, { ...app.write, version }, 10),
      ]);
      expect(saved).toBe("saved");
    }
  });

  test("a claim stops at its bytes, but always takes one", async () => {
    const app = await newApp(db);
    await accept(...times(5, () => app.event({ bodyBytes: 100 })));
    expect(await app.claim({ maxBytes: 1 })).toHaveLength(1);
    expect(await app.claim({ maxBytes: 200 })).toHaveLength(2);
  });

  test("an expired lease is taken again before the backlog, and its old holder can no longer settle", async () => {
    const app = await newApp(db);
    const event = app.event();
    await accept(event, app.event());
    const [first] = await app.claim({ slots: 1 });
    nowMs += LEASE_MS;
    const [second] = await app.claim({ slots: 1 });
    expect(second).toMatchObject({ deliveryId: first.deliveryId, attemptNumber: 1, abandoned: false });

    await settle([first], null);
    expect(await deliveriesOf(event)).toMatchObject([{ status: "queued", attempts: [] }]);
    await settle([second]);
    await settle([second], null);
    expect(await deliveriesOf(event)).toMatchObject([{ status: "success", attempts: [{ responseStatus: 200 }] }]);
  });

  test("the third attempt that is cut off is to be counted as failed", async () => {
    const app = await newApp(db);
    await accept(app.event());
    const abandoned = [];
    for (let claims = 0; claims < 4; claims++) {
      abandoned.push((await app.claim())[0].abandoned);
      nowMs += LEASE_MS - 1;
      expect(await app.claim()).toEqual([]);
      nowMs += 1;
    }
    expect(abandoned).toEqual([false, false, false, true]);
  });

  test("only the first call that plans a later wake-up is told to send it", async () => {
    const app = await newApp(db);
    const request = {
      kinds: ["http"],
      destinationIds: app.destinationIds,
      watchLeasesOf: [],
      maxLeased: 2,
      maxDelayMs: DAY_MS,
    };
    const plan = async (fields) =>
      (await store.planWakeUps(db, { ...request, ...fields })).map(({ delayMs }) => delayMs);
    await accept(...times(3, () => app.event()));
    expect(await plan()).toEqual([0]);
    const leases = await app.claim({ slots: 2 });
    expect(await plan()).toEqual([]);

    await settle([...leases, ...(await app.claim())], 1.5 * DAY_MS);
    expect((await Promise.all(times(5, () => plan()))).flat()).toEqual([DAY_MS]);
    nowMs += DAY_MS;
    expect(await plan()).toEqual([DAY_MS / 2]);
    nowMs += DAY_MS / 2;
    await app.claim();
    expect(await plan()).toEqual([]);
    expect(await plan({ watchLeasesOf: app.destinationIds })).toEqual([LEASE_MS]);
  });

  test("past the quota events are kept undelivered, past twice it they are refused, and a new month has room", async () => {
    const app = await newApp(db, { plan: "free" });
    const duplicateHash = randomBytes(32);
    const events = times(7, (index) => app.event({ duplicateHash: index === 0 ? duplicateHash : null }));
    expect((await accept(...events)).map(({ refusal }) => refusal)).toEqual([...Array(6).fill(null), "event_limit"]);
    expect(await statuses(app)).toEqual([...Array(3).fill("queued"), ...Array(3).fill("quota_exceeded")]);
    expect(await accept(app.event({ duplicateHash }))).toMatchObject([{ storedId: events[0].id }]);

    const replay = (eventIds) => store.replayEvents(db, { appId: app.write.id, eventIds }, QUOTAS);
    const held = events.slice(3, 6).map(({ id }) => id);
    expect(await replay(held)).toEqual([]);
    expect(await replay([events[0].id])).toHaveLength(1);

    nowMs = Date.parse("2026-09-07T23:00:00Z");
    await pruneAll();
    await accept(app.event());
    expect(await replay(held)).toHaveLength(2);
    expect((await store.readUsage(db, app.tenant.id)).eventsThisMonth).toBe(3);
    expect(await statuses(app)).toContain("quota_exceeded");
    nowMs = Date.parse("2026-09-08T00:00:00Z");
    await pruneAll();
    expect(await statuses(app)).toEqual(Array(6).fill("queued"));
  });

  test("full storage refuses events until some are erased, and rejected ones take none of it", async () => {
    const app = await newApp(db, { plan: "free" });
    const large = app.event({ bodyBytes: 1000 });
    const rejected = app.event({ bodyBytes: 5000, signatureValid: false, metered: false, destinationIds: [] });
    expect((await accept(large, app.event(), rejected)).map(({ refusal }) => refusal)).toEqual([
      null,
      "storage_limit",
      null,
    ]);

    const release = () => store.releaseRejected(db, [app.event({ id: rejected.id, signatureValid: true })], QUOTAS);
    expect(await release()).toMatchObject({ refusal: "storage_limit" });
    expect(await statuses(app)).toEqual(["queued", "rejected"]);
    await store.deleteEvents(db, app.write.id, [large.id]);
    expect(await release()).toMatchObject({ storedId: rejected.id });
    expect(await release()).toBeNull();
    expect((await store.readUsage(db, app.tenant.id)).storedBytes).toBe(10);
  });

  test("a limit refuses all of a split request or none, also when it is released", async () => {
    const app = await newApp(db, { plan: "free" });
    const batchOf = (count, fields = {}) => {
      const items = times(count, () => app.event(fields));
      return items.map((item) => ({ ...item, batchId: items[0].id }));
    };
    const refusals = async (events) => (await accept(...events)).map(({ refusal }) => refusal);
    expect(await refusals([app.event(), ...batchOf(6)])).toEqual([null, ...Array(6).fill("event_limit")]);
    expect(await refusals(batchOf(3, { bodyBytes: 500 }))).toEqual(Array(3).fill("storage_limit"));

    const items = batchOf(6);
    await accept({ ...items[0], signatureValid: false, metered: false, destinationIds: [] });
    expect(await store.releaseRejected(db, items, QUOTAS)).toMatchObject({ refusal: "event_limit" });
    expect(await statuses(app)).toEqual(["queued", "rejected"]);
    expect(await store.releaseRejected(db, items.slice(0, 5), QUOTAS)).toMatchObject({ storedId: items[0].id });
    expect(await statuses(app)).toEqual([...Array(3).fill("queued"), ...Array(3).fill("quota_exceeded")]);
    // A write that is repeated finds its items, and one from the spool is never refused.
    expect(await refusals(items.slice(0, 5))).toEqual(Array(5).fill(null));
    expect(await refusals(batchOf(2, { acknowledged: true }))).toEqual([null, null]);
  });

  test("the oldest rejected events go, by count and by size", async () => {
    const app = await newApp(db);
    const rejected = times(5, () => app.event({ signatureValid: false, metered: false, destinationIds: [] }));
    await accept(...rejected, app.event());
    await store.afterRejections(db, [app.filter], { keptEvents: 3, keptBytes: 1000, alertingRun: 10 });
    expect(
      (await store.scanEvents(db, { ...app.filter, statuses: ["rejected"] }, "oldest", 9)).events.map(({ id }) => id),
    ).toEqual(rejected.slice(2).map(({ id }) => id));
    await store.afterRejections(db, [app.filter], { keptEvents: 3, keptBytes: 10, alertingRun: 10 });
    expect(await statuses(app)).toEqual(["rejected", "queued"]);
  });

  test("a day's replays are counted exactly, however many ask at once", async () => {
    const { tenant } = await newApp(db);
    const granted = await Promise.all(times(8, () => store.countReplays(db, tenant.id, 2, 7)));
    expect(granted.filter(Boolean)).toHaveLength(3);
    nowMs += DAY_MS;
    expect(await store.countReplays(db, tenant.id, 7, 7)).toBe(true);
  });

  test("after any history, every delivery ends and each event shows the worst that counts", async () => {
    const step = fc.constantFrom(
      "accept",
      "claim",
      "succeed",
      "retry",
      "fail",
      "crash",
      "replay",
      "replay missing",
      "erase",
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(step, fc.nat()), { minLength: 25, maxLength: 25 }), async (steps) => {
        const app = await newApp(db, { destinations: 2 });
        const events = times(2, () => app.event());
        await accept(...events);
        const held = await app.claim({ slots: 1 });
        for (const [action, choice] of steps) {
          const event = events[choice % events.length];
          const outcome = { succeed: undefined, retry: 1000, fail: null };
          if (action === "accept") await accept(events[events.push(app.event()) - 1]);
          if (action === "claim") held.push(...(await app.claim({ slots: 2 })));
          if (action in outcome) await settle(held.splice(choice % (held.length || 1), 1), outcome[action]);
          if (action === "crash") nowMs += LEASE_MS;
          if (action === "erase" && events.length > 2)
            await store.deleteEvents(db, app.write.id, [events.splice(events.indexOf(event), 1)[0].id]);
          if (action.startsWith("replay")) {
            await store.replayEvents(
              db,
              { appId: app.write.id, eventIds: [event.id], only: action === "replay" ? undefined : "missing" },
              QUOTAS,
            );
          }
        }

        nowMs += LEASE_MS;
        const due = await dueIds();
        const leases = await app.claim();
        expect(due).toEqual(expect.arrayContaining(leases.map(({ destinationId }) => destinationId)));
        await settle(leases);
        const worst = [];
        for (const event of events) {
          const deliveries = await deliveriesOf(event);
          const counted = deliveries.filter(({ counts }) => counts);
          expect(counted.map(({ destinationId }) => destinationId).sort()).toEqual(app.destinationIds.toSorted());
          expect(deliveries.filter(({ dueAt, status }) => dueAt || ["queued", "retrying"].includes(status))).toEqual(
            [],
          );
          for (const { attempts } of deliveries)
            expect(attempts.map(({ number }) => number)).toEqual(attempts.map((_, index) => index + 1));
          worst.push(counted.some(({ status }) => status === "failed") ? "failed" : "success");
        }
        expect(await statuses(app)).toEqual(worst);
        expect((await store.readUsage(db, app.tenant.id)).storedBytes).toBe(events.length * 10);
      }),
      { seed: 1, numRuns: 10 },
    );
  });

  describe("a pull destination", () => {
    async function besideUrl() {
      const app = await newApp(db);
      const pull = { ...app.write.destinations[0], id: randomUUID(), kind: "pull" };
      await store.saveApp(db, { ...app.write, destinations: [...app.write.destinations, pull] }, 10);
      const destinationIds = [...app.destinationIds, pull.id];
      return {
        ...app,
        event: (fields) => app.event({ appVersion: 2, destinationIds, ...fields }),
        pull: () => app.claim({ destinations: [{ id: pull.id, slots: 10 }], kinds: ["pull"] }),
      };
    }

    test("is never due, claimed or woken for the relay, and has no breaker", async () => {
      const app = await newApp(db, { kind: "pull" });
      const { destinationIds } = app;
      await accept(...times(BREAKER.failures, () => app.event()));
      expect(await dueIds()).not.toContain(destinationIds[0]);
      expect(await app.claim()).toEqual([]);
      const request = {
        kinds: ["http"],
        destinationIds,
        watchLeasesOf: destinationIds,
        maxLeased: 64,
        maxDelayMs: DAY_MS,
      };
      expect(await store.planWakeUps(db, request)).toEqual([]);

      expect(await store.idleDestinations(db, destinationIds)).toEqual([]);
      await settle(await app.claim({ kinds: ["pull"] }), 1000);
      expect(await store.idleDestinations(db, destinationIds)).toEqual(destinationIds);
      expect(await statuses(app)).toEqual(times(BREAKER.failures, () => "retrying"));
    });

    test("fails what has waited for the plan's period, unless its client is there", async () => {
      const options = { kind: "pull", plan: "free" };
      const [absent, present] = [await newApp(db, options), await newApp(db, options)];
      await accept(absent.event(), present.event());
      nowMs += 7 * DAY_MS - 1000;
      await accept(absent.event());
      await store.resumePull(db, present.destinationIds[0], false);
      while (await store.failHeld(db, QUOTAS, 2));
      expect(await statuses(absent)).toEqual(["queued", "queued"]);

      nowMs += 2000;
      while (await store.failHeld(db, QUOTAS, 2));
      expect([await statuses(absent), await statuses(present)]).toEqual([["failed", "queued"], ["queued"]]);
    });

    test("keeps no event beside a URL destination, and a pruned event frees its order key", async () => {
      const app = await besideUrl();
      const orderHashes = [null, randomBytes(16)];
      const deliver = async (event) => accept(event).then(async () => settle(await app.claim()));
      await deliver(app.event({ orderHashes }));
      nowMs += 89 * DAY_MS;
      const next = app.event({ orderHashes });
      await deliver(next);
      await settle(await app.pull(), 7 * DAY_MS);
      expect(await app.pull()).toEqual([]);

      nowMs += DAY_MS + 1000;
      await pruneAll();
      expect(await statuses(app)).toEqual(["success"]);
      expect((await app.pull()).map(({ eventId }) => eventId)).toEqual([next.id]);
    });
  });
});
