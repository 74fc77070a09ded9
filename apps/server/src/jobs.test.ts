import { JOB_LEASE_MS, JOBS, stepJob } from "@anyhook/core";
import { claimJob, releaseJob } from "@anyhook/db";
import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, quickstart } from "@anyhook/testkit";
import { afterAll, afterEach, beforeAll, expect, inject, test, vi } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

let driver = null;
let relay = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  relay = await startClockedRelay(driver, Date.parse("2026-08-03T00:00:00Z"));
});
afterAll(() => relay.close().then(driver.close));
afterEach(() => vi.restoreAllMocks());

const pass = (ms) => relay.goTo(relay.now() + ms);

/** An app with one event, deleted by a process that died before it could wake the job. */
async function deletedApp() {
  const { api, send, app_slug } = await quickstart(relay.url, {}, ADMIN_TOKEN);
  await send("{}");
  const { id } = (await api.get(`/apps/${app_slug}`)).body.app;
  await driver.query("select delete_app($1, $2)", [id, new Date(relay.now())]);
  return { id, api, job: async () => (await api.get(`/jobs/${id}`)).body.job };
}

const lease = (id) => claimJob(relay.core.db, { id, leaseMs: JOB_LEASE_MS });

test("a job whose process died carries on once its lease ends, and the late step changes nothing", async () => {
  const { id, api, job } = await deletedApp();
  const stale = await lease(id);
  await pass(JOB_LEASE_MS - 1);
  expect(await job()).toMatchObject({ type: "delete_app", status: "running", result: {} });
  expect((await api.post(`/jobs/${id}/cancel`)).status).toBe(409);

  await pass(1);
  await releaseJob(relay.core.db, stale, { result: { erased: 99 } });
  expect(await job()).toMatchObject({ status: "done", result: { erased: 1 }, error: null });
});

test("a wake-up that finds a job leased gets its holder to take another step", async () => {
  const { id } = await deletedApp();
  expect(await releaseJob(relay.core.db, await lease(id), {})).toBe(false);
  const held = await lease(id);
  expect(await stepJob(relay.core, id)).toBe("busy");
  expect(await releaseJob(relay.core.db, held, {})).toBe(true);
  await pass(0);
});

test("a job that fails says so, waits longer each time, and holds up no other", async () => {
  const [broken, sound] = [await deletedApp(), await deletedApp()];
  const { step } = JOBS.delete_app;
  const failing = vi
    .spyOn(JOBS.delete_app, "step")
    .mockImplementation((core, job) => (job.id === broken.id ? Promise.reject(new Error("broken")) : step(core, job)));
  const failures = [];
  for (const ms of [0, 999, 1, 1999, 1]) failures.push(await pass(ms).then(() => relay.errors.length));
  expect(failures).toEqual([1, 1, 2, 2, 3]);
  expect(await broken.job()).toMatchObject({ status: "running", error: expect.stringMatching(/tried again/) });
  expect(await sound.job()).toMatchObject({ status: "done" });

  failing.mockRestore();
  await pass(4000);
  expect(await broken.job()).toMatchObject({ status: "done", error: null });
});

test("a job of a later release's type is left alone", async () => {
  const { id, job } = await deletedApp();
  await driver.query("update jobs set type = 'teleport' where id = $1", [id]);
  expect(await stepJob(relay.core, id)).toBe("idle");
  await pass(0);
  expect(await job()).toMatchObject({ type: "teleport", status: "running", error: null });
});

test("a finished job is kept for a week", async () => {
  const { job } = await deletedApp();
  await pass(7 * 24 * 3600_000 - 1);
  expect(await job()).toMatchObject({ status: "done" });
  await pass(1);
  expect(await job()).toBeUndefined();
});
