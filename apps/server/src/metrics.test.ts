import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseError } from "@anyhook/db";
import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, apiClient, quickstart, ROOT, startReceiver, temporaryDirectory } from "@anyhook/testkit";
import { afterAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

// The counters belong to the process, and start at zero only in new modules.
vi.hoisted(() => vi.resetModules());

const MINUTE_MS = 60_000;
const driver = await openMigrated(inject("postgresUrl"));
let databaseAway = false;
const query = (...args) => (databaseAway ? Promise.reject(new DatabaseError("away")) : driver.query(...args));
const directory = temporaryDirectory();
const relay = await startClockedRelay({ query }, Date.parse("2026-08-03T00:00:00Z"), { ANYHOOK_DATA_DIR: directory });
afterAll(async () => {
  await relay.close().then(driver.close);
  rmSync(directory, { recursive: true });
});

const health = async () => (await apiClient(relay.url, ADMIN_TOKEN).get("/admin/health")).body;

/** Each series by its name and labels, less the relay's prefix. */
async function scrape() {
  const response = await fetch(`${relay.url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  const samples = (await response.text()).matchAll(/^anyhook_(\S+) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, series, value]) => [series, Number(value)]));
}

test("figures follow a backlog that nothing delivers, leave out a paused one, and record the lag", async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const [paused, active] = await Promise.all(
    [1, 2].map(() => quickstart(relay.url, { destination_url: receiver.url }, ADMIN_TOKEN)),
  );
  await paused.api.patch(`/apps/${paused.app_slug}`, { destinations: [{ url: receiver.url, enabled: false }] });
  await paused.send();
  // A destination with a cap is never sent to straight from ingest.
  await active.api.patch(`/apps/${active.app_slug}`, { destinations: [{ url: receiver.url, max_concurrency: 1 }] });
  await relay.goTo(relay.now() + MINUTE_MS);
  const sweptAtMs = relay.now();

  // As if no process ran the delivery role.
  const { wake } = relay.core;
  relay.core.wake = async () => {};
  await active.send();
  await fetch(`${active.inbound_url}-unknown`, { method: "POST" });
  relay.setClock(sweptAtMs + 2 * MINUTE_MS);
  const { account } = (
    await apiClient(relay.url, ADMIN_TOKEN).patch(`/admin/accounts/${active.inbound_url.split("/").at(-2)}`)
  ).body;
  expect(await health()).toMatchObject({
    backlog: { age_ms: 2 * MINUTE_MS, account_id: account.id },
    acknowledgement: { samples: 2, p99_ms: 0 },
    delivery_lag: null,
  });

  relay.core.wake = wake;
  await relay.goTo(relay.now());
  const series = await scrape();
  expect(series).toMatchObject({
    backlog_age_seconds: 0,
    last_sweep_timestamp_seconds: relay.now() / 1000,
    recent_delivery_lag_p99_seconds: 120,
    delivery_lag_seconds_sum: 120,
    acknowledgement_seconds_count: 2,
    'ingest_refusals_total{status="404"}': 1,
    attempts_total: 1,
    failed_attempts_total: 0,
  });

  const names = Object.keys(series).map((name) => name.replace(/{.*/, ""));
  const watched = readFileSync(join(ROOT, "docs/alerts.yml"), "utf8").match(/(?<=anyhook_)\w+/g);
  // Only `--processes` has these, and its own test reads them.
  expect(watched.filter((name) => !names.includes(name))).toEqual(["process_replacements_total", "process_up"]);
});

test("while the database is away, both answer with what is still known", async () => {
  const account = await quickstart(relay.url, {}, ADMIN_TOKEN);
  await account.send();
  databaseAway = true;
  await account.send();
  await account.send();
  writeFileSync(join(directory, "spool/set-aside/torn"), "");

  const series = await scrape();
  expect(series).toMatchObject({ database_up: 0, spool_up: 1, spool_events: 2, spool_set_aside: 1 });
  expect(series.acknowledgement_seconds_count).toBeGreaterThanOrEqual(3);
  expect(series).not.toHaveProperty("backlog_age_seconds");
  expect(await health()).toMatchObject({
    database_up: false,
    backlog: null,
    spool: { events: 2, bytes: series.spool_bytes, oldest_at: new Date(relay.now()).toISOString() },
  });
});
