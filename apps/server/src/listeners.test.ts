import { listenersOf } from "@anyhook/core";
import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, quickstart } from "@anyhook/testkit";
import { afterAll, beforeAll, expect, inject, test, vi } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

let driver = null;
let relay = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
  relay = await startClockedRelay(driver, Date.parse("2026-08-03T00:00:00Z"));
});
afterAll(() => relay.close().then(driver.close));

async function newListener() {
  const { api, send, app_slug } = await quickstart(relay.url, {}, ADMIN_TOKEN);
  const { id } = (await api.post(`/apps/${app_slug}/destinations`, { kind: "pull" })).body.added;
  const path = `/apps/${app_slug}/destinations/${id}`;
  return { id, api, path, send, pull: (waitS) => api.post(`${path}/pull`, { wait_s: waitS }) };
}

test("a listener that is still idle makes no claim, yet gets an event or a 404 with its next pull", async () => {
  vi.spyOn(listenersOf(relay.core), "wasIdle").mockReturnValue(true);
  const { api, path, send, pull } = await newListener();
  // A new destination counts as due until its first claim.
  await pull(0);
  const queries = vi.spyOn(driver, "query");
  expect((await pull(1)).body).toEqual({ deliveries: [] });
  expect(queries.mock.calls.filter(([text]) => /claim|resume_pull/.test(text.replace("claim_token", "")))).toEqual([]);

  const eventId = await send("{}");
  expect((await pull(55)).body.deliveries).toMatchObject([{ event_id: eventId }]);
  await api.delete(path);
  expect((await pull(55)).status).toBe(404);
  vi.restoreAllMocks();
});

test("one query looks for all the waiting listeners, and wakes only the one with work; stopping ends the rest", async () => {
  const listeners = await Promise.all(Array.from({ length: 12 }, newListener));
  const queries = vi.spyOn(driver, "query");
  const ended = [];
  const pulls = listeners.map(({ id, pull }) => pull(55).then(() => ended.push(id)));
  const lastLook = () => queries.mock.calls.findLast(([text]) => text.includes("coalesce(next_due_at >"))?.[1][0];
  await expect.poll(lastLook, { timeout: 60_000 }).toHaveLength(listeners.length);

  await listeners[3].send("{}");
  await pulls[3];
  expect(ended).toEqual([listeners[3].id]);
  listenersOf(relay.core).stop();
  await Promise.all(pulls);
});
