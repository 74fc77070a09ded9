import { apiClient } from "@anyhook/testkit";
import { expect } from "vitest";
import {
  ALL_TIME,
  answer,
  expectError,
  expectSignedWith,
  idsOf,
  newAccount,
  newRoute,
  relay,
  sendInOrder,
  test,
} from "./helpers.ts";

test("usage counts events and their bytes, but not duplicates, and deleting gives the bytes back", async () => {
  const { api, send, expires_at } = await newAccount();
  const usage = async () => answer(await api.get("/usage"));
  const id = await send("12345", { "idempotency-key": "one" });
  await send("12345", { "idempotency-key": "one" });
  await send("123");
  expect(await usage()).toMatchObject({
    ...{ plan: "free", events_this_month: 2, stored_bytes: 8, apps: 1, expires_at },
    limits: { attempts: 3, retention_days: 7, events_per_month: 3000, stored_bytes: 250e6, replayed_per_day: 3000 },
  });
  answer(await api.delete(`/events/${id}`), 204);
  expect(await usage()).toMatchObject({ events_this_month: 2, stored_bytes: 3 });
});

test("replays count toward the day and not toward the month, and a cancelled one gives the rest back", async () => {
  const { api, send, appPath } = await newRoute();
  const ids = await Promise.all(Array.from({ length: 5 }, () => send()));
  answer(await api.post(`/events/${ids[0]}/replay`), 202);
  const { replay } = answer(await api.post(`${appPath}/replay`, { ...ALL_TIME, rate_per_s: 0.01 }), 202);
  expect(answer(await api.get("/usage"))).toMatchObject({ events_this_month: 5, replayed_today: 6 });
  answer(await api.post(`/replays/${replay.id}/cancel`));
  expect(answer(await api.get("/usage")).replayed_today).toBeLessThanOrEqual(3);
});

test("a deleted account's key and URL stop at once", async () => {
  const account = await newAccount();
  await account.send();
  answer(await account.api.delete("/account"), 204);
  expectError(await account.api.get("/usage"), 401);
  expectError(await account.ingest(), 404);
  expect((await apiClient(relay.url).get(`/claims/${account.claim_url.split("/").pop()}`)).status).toBeGreaterThan(400);
});

test("q finds text in bodies, in any case, with nothing in it special", async () => {
  const account = await newAccount();
  const bodies = [{ to: "Zoë" }, { off: "100%_" }, { to: "ZOË again" }, { to: "nobody" }];
  const [first, second, third] = idsOf(await sendInOrder(account, bodies));
  const long = await account.send('{"id":1234567890123456789}');
  const found = async (text) => idsOf(await account.events(`q=${encodeURIComponent(text)}`));
  expect(await found("zoë")).toEqual([third, first]);
  expect(await found("%_")).toEqual([second]);
  expect(await found("1234567890123456789")).toEqual([long]);
  expect(await found(".*")).toEqual([]);
});

test("a search's cursors lead to every match, past large bodies", async () => {
  const account = await newAccount();
  const needles = [await account.send("needle"), await account.send("needle")];
  for (let sent = 0; sent < 5; sent++) await account.send(Buffer.alloc(2_000_000, "hay"));
  const pages = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = answer(await account.api.get(`/events?q=needle&limit=1&cursor=${cursor}`));
    pages.push(idsOf(page.events));
    cursor = page.nextCursor;
  }
  expect(pages.filter((page) => page.length > 0)).toEqual([[needles[1]], [needles[0]]]);
});

test("the chart counts each event once, in the span of its arrival", async () => {
  const account = await newRoute({ respond: ({ body }) => (body.includes("bad") ? 500 : 200) });
  const [good, bad] = await sendInOrder(account, [{ type: "good" }, { type: "bad" }]);
  await Promise.all([account.reaches(good.id, "success"), account.reaches(bad.id, "failed")]);
  const at = (offsetMs) => new Date(Date.parse(bad.receivedAt) + offsetMs).toISOString();
  const chart = async (extra) =>
    answer(await account.api.get(`/stats/events?since=${at(-600_000)}&until=${at(1_200_000)}&buckets=3${extra}`));
  expect(await chart("")).toEqual({
    bucket_ms: 600_000,
    buckets: [
      { start: at(-600_000), end: at(0), counts: { success: 1 }, outcomes: { delivered: 1 } },
      { start: at(0), end: at(600_000), counts: { failed: 1 }, outcomes: {} },
      { start: at(600_000), end: at(1_200_000), counts: {}, outcomes: {} },
    ],
    nextCursor: null,
  });
  expect((await chart("&event_type=bad")).buckets.map(({ counts }) => counts)).toEqual([{}, { failed: 1 }, {}]);
  expectError(await account.api.get("/stats/events?since=2026-01-01"), 400, /until/);
});

test("a drill's events are tests in an app of their own, and a second drill waits", async () => {
  const account = await newRoute();
  const drill = answer(await account.api.post("/drills"), 201);
  expectError(await account.api.post("/drills"), 429, /already running/);
  const event = await account.eventWhere(
    drill.event_ids[0],
    "to be attempted",
    ({ deliveryAttempts }) => deliveryAttempts > 0,
  );
  expect(event).toMatchObject({ test: true, appSlug: drill.app_slug });

  expect(answer(await account.api.get("/apps")).apps).toHaveLength(1);
  expectError(await account.api.post(`/apps/${drill.app_slug}/destinations`, { url: account.receiver.url }), 409);
  const drillUrl = account.inbound_url.replace(/[^/]+$/, drill.app_slug);
  expect((await fetch(drillUrl, { method: "POST" })).status).toBe(404);
  await account.expectDelivered([]);
});

test("the timeout checker sends two signed tests, stores nothing, and compares with the deadlines", async () => {
  const account = await newRoute({ respond: () => 400 });
  const result = answer(await account.api.post(`${await account.destinationPath()}/timeout-check`));
  expect([result.cold, result.warm]).toMatchObject(Array(2).fill({ response_status: 400, error: null }));
  const deadlines = { discord: 3, slack: 3, shopify: 5, github: 10, stripe: 10, twilio: 15 };
  expect(result.deadlines).toEqual(
    Object.entries(deadlines).map(([provider, seconds]) => ({
      ...{ provider, seconds, estimated: provider === "stripe" },
      cold_ok: result.cold.duration_ms <= seconds * 1000,
      warm_ok: result.warm.duration_ms <= seconds * 1000,
    })),
  );
  expect(account.receiver.requests.map(({ headers }) => headers["x-anyhook-test"])).toEqual(["true", "true"]);
  for (const request of account.receiver.requests) expectSignedWith(request, account.signing_secret);
  expect(await account.events()).toEqual([]);

  account.receiver.respond = (_request, response) => void response.socket.destroy();
  const unanswered = answer(await account.api.post(`${await account.destinationPath()}/timeout-check`));
  expect(unanswered.cold).toMatchObject({ response_status: null, error: expect.any(String) });
  expect(unanswered.deadlines.filter(({ cold_ok }) => cold_ok)).toEqual([]);

  await account.configure({ timeout_s: 1 });
  const answers = [() => 500, (_request, response) => void setTimeout(() => response.end(), 1100)];
  account.receiver.respond = (...exchange) => answers.shift()(...exchange);
  const poor = answer(await account.api.post(`${await account.destinationPath()}/timeout-check`));
  expect(poor).toMatchObject({ cold: { response_status: 500 }, warm: { response_status: 200 }, timeout_s: 1 });
  expect(poor.deadlines.filter(({ cold_ok, warm_ok }) => cold_ok || warm_ok)).toEqual([]);
});
