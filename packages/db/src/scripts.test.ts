import { afterAll, expect, inject, test } from "vitest";
import * as store from "./index.ts";
import { BREAKER, newApp, openMigrated, QUOTAS, resultOf } from "./store.fixture.ts";

const HOUR_MS = 3_600_000;
let nowMs = Date.parse("2026-08-03T00:00:00Z");
const driver = await openMigrated(inject("postgresUrl"));
const db = store.createDatabase(driver, () => nowMs);
afterAll(() => driver.close());

async function scriptedApp(events) {
  const app = await newApp(db, { needs: ["transform"] });
  await store.acceptEvents(
    db,
    Array.from({ length: events }, () => app.event()),
    QUOTAS,
  );
  return {
    ...app,
    lease: (slots = 1000) => app.claim({ slots }),
    state: async () => (await store.destinationHealth(db, [app.write.id]))[0].state,
  };
}

const settle = (leases, retryInMs, unsent = undefined) =>
  store.settleAttempts(
    db,
    leases.map((lease) => ({ ...resultOf(lease, retryInMs), unsent, sparesBreaker: unsent === "script_failed" })),
    BREAKER,
  );

test("a script that is saved while the old one runs still gets its try at once", async () => {
  const app = await scriptedApp(1);
  expect(await app.claim({ knownNeeds: [] })).toEqual([]);
  const running = await app.lease();
  const destinations = [{ ...app.write.destinations[0], scriptChanged: true }];
  await store.saveApp(db, { ...app.write, expectEveryMs: null, destinations }, 10);
  await settle(running, HOUR_MS, "script_failed");

  await settle(await app.lease(), null, "postponed");
  const early = await app.lease();
  expect(early).toMatchObject([{ attemptNumber: 2, counted: false }]);
  await settle(early, null, "script_failed");
  expect(await app.lease()).toEqual([]);
});

test("a skip does not close a breaker, and the next delivery probes in its place", async () => {
  const app = await scriptedApp(BREAKER.failures);
  await settle(await app.lease(), HOUR_MS);
  nowMs += BREAKER.firstProbeMs;
  await settle(await app.lease(), undefined, "skipped");
  expect(await app.state()).toBe("circuit_open");
  await settle(await app.lease());
  expect(await app.state()).toBe("healthy");
});

test("a script that keeps failing for good is one incident, until it works", async () => {
  const app = await scriptedApp(4);
  const alerts = async (...result) => (await settle(await app.lease(1), ...result))[0].hasIncident;
  expect([await alerts(null, "script_failed"), await alerts(null, "script_failed")]).toEqual([true, false]);
  await alerts(undefined);
  expect(await alerts(null, "script_failed")).toBe(true);
});
