import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import {
  ALL_TIME,
  acknowledged,
  answer,
  attemptsOf,
  comeBackInAnHour,
  eventIdOf,
  expectError,
  idsOf,
  inBatches,
  newAccount,
  newReceiver,
  newRoute,
  request,
  sendInOrder,
  test,
} from "./helpers.ts";

const post = ({ api, appPath }, fields) => api.post(`${appPath}/replay`, { ...ALL_TIME, ...fields });
const start = async (account, fields = {}) => answer(await post(account, fields), 202).replay;
const dryRun = async (account, fields = {}) => answer(await post(account, { ...fields, dry_run: true }));
const progress = async ({ api }, { id }) => answer(await api.get(`/replays/${id}`)).replay;
const progressWhere = (account, replay, holds) =>
  until("the replay to advance", () => progress(account, replay).then((now) => holds(now) && now));
const finished = (account, replay) => progressWhere(account, replay, ({ status }) => status === "done");
const replayedTo = ({ requests }) => requests.filter(({ headers }) => headers["x-anyhook-replay"]).map(eventIdOf);

/** Events stored before there was a destination, so that only a replay can deliver them. */
async function backlog(count, respond?) {
  const [account, receiver] = await Promise.all([newAccount(), newReceiver(respond)]);
  const ids = await inBatches(Array(count).fill("{}"), (body) => account.send(body));
  await account.addDestination({ url: receiver.url });
  return { account, receiver, ids };
}

test("a range of 300 events delivers each exactly once", async () => {
  const { account, receiver, ids } = await backlog(300);
  expect(await dryRun(account)).toMatchObject({ matched: 300 });
  const replay = await start(account);
  expect(replay.total).toBe(300);
  const done = await finished(account, replay);
  expect(done).toMatchObject({ total: 300, delivered: 300, failed: 0 });
  expect(replayedTo(receiver).sort()).toEqual(ids.sort());
  expect(answer(await account.api.get("/replays")).replays).toEqual([done]);
});

test("a range includes from and excludes to, within its own app", async () => {
  const route = await newRoute();
  const { app } = answer(await route.api.post("/apps", { name: "other" }), 201);
  const [, from] = await sendInOrder(route, [{}, {}]);
  acknowledged(await request(app.inboundUrl));
  const [inside, to] = await sendInOrder(route, [{}, {}]);
  const range = { from: from.receivedAt, to: to.receivedAt };
  expect(await dryRun(route, range)).toMatchObject({ matched: 2 });
  expect(await finished(route, await start(route, range))).toMatchObject({ total: 2, delivered: 2 });
  expect(replayedTo(route.receiver).sort()).toEqual([from.id, inside.id].sort());
});

test("a dry run sends nothing and starts no replay", async () => {
  const route = await newRoute();
  const id = eventIdOf(await route.forward());
  expect(await dryRun(route)).toMatchObject({ matched: 1 });
  expect(answer(await route.api.get("/replays")).replays).toEqual([]);
  await route.expectDelivered([id]);
});

test("filters by status, event type and destination", async () => {
  const route = await newRoute({
    respond: (received, response) => (JSON.parse(received.body).ok ? 200 : comeBackInAnHour(received, response)),
  });
  const [wanted, otherType, otherStatus] = idsOf(
    await sendInOrder(route, [{ type: "paid" }, { type: "sent" }, { type: "paid", ok: true }]),
  );
  await route.reaches(wanted, "retrying");
  await route.reaches(otherType, "retrying");
  await route.reaches(otherStatus, "success");
  expect(await dryRun(route, { status: "Retrying" })).toMatchObject({ matched: 2 });
  expect(await dryRun(route, { event_type: "sent" })).toMatchObject({ matched: 1 });

  const chosen = await newReceiver();
  const { added } = await route.addDestination({ url: chosen.url });
  const replay = await start(route, { status: "retrying", event_type: "paid", destination_id: added.id });
  expect(await finished(route, replay)).toMatchObject({ total: 1, delivered: 1 });
  expect(replayedTo(chosen)).toEqual([wanted]);
  expect(replayedTo(route.receiver)).toEqual([]);
});

test("rejected events are skipped, and an empty range is done", async () => {
  const route = await newRoute({ source: "github", provider_secrets: ["a secret"] });
  expect((await route.ingest()).status).toBe(401);
  expect(await dryRun(route)).toMatchObject({ matched: 0 });
  expect(await finished(route, await start(route))).toMatchObject({ total: 0, delivered: 0, failed: 0 });
  expect(route.receiver.requests).toEqual([]);
});

test("progress counts first attempts, and is done before any retry", async () => {
  const release = [];
  const { account, receiver, ids } = await backlog(3, (received, response) => {
    if (eventIdOf(received) === ids[0]) return 200;
    if (eventIdOf(received) === ids[1]) return comeBackInAnHour(received, response);
    return new Promise((resolve) => release.push(resolve));
  });
  const replay = await start(account);
  const partway = await progressWhere(account, replay, ({ delivered, failed }) => delivered + failed >= 2);
  expect(partway).toMatchObject({ status: "running", total: 3, delivered: 1, failed: 1 });
  await receiver.received(3);
  release[0](200);
  expect(await finished(account, replay)).toMatchObject({ delivered: 2, failed: 1 });
  expect((await account.event(ids[1])).status).toBe("retrying");
  answer(await account.api.delete(account.appPath), 204);
});

test("rate_per_s spreads the deliveries out", async () => {
  const { account, ids } = await backlog(8);
  const before = Date.now();
  await finished(account, await start(account, { rate_per_s: 2 }));
  const attempts = (await Promise.all(ids.map(account.event))).flatMap(attemptsOf);
  const startTimes = attempts.map(({ startedAt }) => Date.parse(startedAt)).sort((a, b) => a - b);
  expect(startTimes).toHaveLength(8);
  // The first second's worth may go at once.
  for (const [index, time] of startTimes.entries()) expect(time - before).toBeGreaterThanOrEqual((index - 1) * 500);
});

test("cancelling stops what has not been sent", async () => {
  const { account, receiver, ids } = await backlog(40);
  const replay = await start(account, { rate_per_s: 1 });
  await receiver.received(1);
  const cancelled = answer(await account.api.post(`/replays/${replay.id}/cancel`)).replay;
  const cancelledBy = Date.now();
  expect(cancelled).toMatchObject({ id: replay.id, status: "cancelled", total: 40 });

  // Two retries of a later event take as long as two more of the replay's would have.
  receiver.respond = ({ headers }) => (headers["x-anyhook-replay"] || headers["x-anyhook-attempt"] === "3" ? 200 : 500);
  await account.reaches(await account.send(), "success");
  const attempts = (await inBatches(ids, account.event)).flatMap(attemptsOf);
  expect(attempts.filter(({ startedAt }) => Date.parse(startedAt) > cancelledBy + 1000)).toEqual([]);
  expect(attempts.length).toBeLessThan(40);
  expect(await account.events("status=queued")).toEqual([]);
  expect((await progress(account, replay)).status).toBe("cancelled");
});

test("cancelling takes back what is queued, and leaves each event as it was", async () => {
  const route = await newRoute({ respond: ({ body }) => (body.toString() === "bad" ? 500 : 200) });
  await route.configure({ retry_schedule: [] });
  const [good, bad] = [await route.send("good"), await route.send("bad")];
  const before = [await route.reaches(good, "success"), await route.reaches(bad, "failed")];
  await route.configure({ enabled: false });
  const waiting = await route.send("waiting");

  const replay = await start(route, {});
  await route.eventWhere(waiting, "to be replayed", ({ deliveries }) => deliveries.length === 2);
  answer(await route.api.post(`/replays/${replay.id}/cancel`));
  expect([await route.event(good), await route.event(bad)]).toEqual(before);

  // The delivery that took the place of a waiting one is still owed.
  await route.configure({ enabled: true });
  await route.expectDelivered([good, bad, waiting]);
});

test.for([
  ["0000-01-01", "9999-12-31T23:59:59.9999999Z"],
  ["0001-01-01T00:00:00+09:00", "9999-12-31T23:59:59-05:00"],
])("from %s to %s means all time", async ([from, to]) => {
  const route = await newRoute();
  await route.send();
  expect(await start(route, { from, to })).toMatchObject({ total: 1, from: "1970-01-01T00:00:00.000Z" });
  expect(answer(await route.api.get(`/stats/events?since=${from}&until=${to}&buckets=1`)).buckets).toHaveLength(1);
});

test.for([
  [{ from: undefined }, "from"],
  [{ to: "03/08/2026" }, /\bto\b/],
  [{ from: "2026-08-03T09:00:00" }, /from.*(offset|ambiguous)/],
  [{ from: "2026-08-04", to: "2026-08-03" }, /\bto\b.*from|from.*\bto\b/],
  [{ status: "lost" }, "status"],
  [{ rate_per_s: 0 }, "rate_per_s"],
  [{ dryRun: true }, "dryRun"],
])("%o is 400 and starts nothing", async ([fields, cause]) => {
  const route = await newRoute();
  expectError(await post(route, fields), 400, cause);
  expect(answer(await route.api.get("/replays")).replays).toEqual([]);
});
