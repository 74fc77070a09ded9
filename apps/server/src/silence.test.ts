import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, quickstart } from "@anyhook/testkit";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const MINUTE_MS = 60_000;
let driver = null;
let relay = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  relay = await startClockedRelay(driver, Date.parse("2026-08-03T00:00:00Z"));
});
afterAll(() => relay.close().then(driver.close));

const pass = (ms) => relay.goTo(relay.now() + ms);

async function silentApp() {
  const { api, send, app_slug } = await quickstart(relay.url, {}, ADMIN_TOKEN);
  const expectEvery = async (expect_every) => (await api.patch(`/apps/${app_slug}`, { expect_every })).body.app;
  const { id } = await expectEvery("5m");
  await pass(6 * MINUTE_MS);
  const startOf = async (kind) => {
    const sql =
      "select (extract(epoch from started_at) * 1000)::float8 from incidents where subject_id = $1 and kind = $2";
    return (await driver.query(sql, [id, kind])).rows[0]?.[0];
  };
  return { send, expectEvery, startOf };
}

test("a silence after expect_every was turned off and on again is a new incident", async () => {
  const { send, expectEvery, startOf } = await silentApp();
  await expectEvery(null);
  await send("{}");
  await pass(MINUTE_MS);
  await expectEvery("5m");
  await pass(6 * MINUTE_MS);
  expect(await startOf("source_silent")).toBe(relay.now());
  expect(await startOf("source_resumed")).toBeUndefined();
});

test("where one sweep finds an event and a new silence, the all-clear comes first", async () => {
  const { send, startOf } = await silentApp();
  await send("{}");
  await pass(15 * MINUTE_MS);
  expect(await startOf("source_silent")).toBeGreaterThan(await startOf("source_resumed"));
});
