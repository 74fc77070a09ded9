import { expect } from "vitest";
import {
  answer,
  comeBackInAnHour,
  eventIdOf,
  expectError,
  expectSignedWith,
  idsOf,
  newAccount,
  newReceiver,
  newRoute,
  sendInOrder,
  test,
} from "./helpers.ts";

const replay = async ({ api }, id, fields?) => answer(await api.post(`/events/${id}/replay`, fields), 202);
const replayFailed = async ({ api, appPath }, fields?) => answer(await api.post(`${appPath}/replay-failed`, fields));

test("a replay is the same request as a new delivery, marked as a replay", async () => {
  const route = await newRoute();
  const first = await route.forward({ method: "PUT", suffix: "/a?b=c", headers: { "x-note": "kept" }, body: "again" });
  const id = eventIdOf(first);
  await route.reaches(id, "success");
  expect(await replay(route, id)).toEqual({ queued: true });

  const { deliveries } = await route.reaches(id, "success");
  expect(deliveries).toMatchObject([{ replay: false }, { replay: true, status: "success" }]);
  expect(deliveries[1].id).not.toBe(deliveries[0].id);
  const [, second] = route.receiver.requests;
  expect(second).toMatchObject({ method: "PUT", target: "/a?b=c", body: first.body });
  expect(second.headers).toMatchObject({
    "x-note": "kept",
    "x-anyhook-event-id": id,
    "x-anyhook-delivery-id": deliveries[1].id,
    "x-anyhook-received-at": first.headers["x-anyhook-received-at"],
    "x-anyhook-attempt": "1",
    "x-anyhook-replay": "true",
  });
  expectSignedWith(second, route.signing_secret);
});

test("a replay of a failed event has a full set of attempts", async () => {
  const route = await newRoute({ respond: () => (route.receiver.requests.length < 6 ? 500 : 200) });
  const id = await route.send();
  await route.reaches(id, "failed");
  await replay(route, id);
  const { deliveries } = await route.reaches(id, "success");
  expect(deliveries.map(({ status, attempts }) => [status, attempts.length])).toEqual([
    ["failed", 3],
    ["success", 3],
  ]);
});

test("a replay supersedes a delivery that is still waiting", async () => {
  const route = await newRoute({ respond: comeBackInAnHour });
  const id = await route.send();
  await route.reaches(id, "retrying");
  route.receiver.respond = () => 200;
  await replay(route, id);
  const [superseded] = (await route.reaches(id, "success")).deliveries;
  expect(superseded.nextAttemptAt).toBeNull();
  expect(["queued", "retrying"]).not.toContain(superseded.status);
  await route.expectDelivered([id, id]);
});

test("a replay goes to the destinations as they are now, or to the one named", async () => {
  const account = await newAccount();
  const id = await account.send();
  expectError(await account.api.post(`/events/${id}/replay`), 409, /destination/);

  const [first, second] = await Promise.all([newReceiver(), newReceiver()]);
  await account.addDestination({ url: first.url });
  const { added } = await account.addDestination({ url: second.url });
  await replay(account, id, { destination_id: added.id });
  expect((await account.reaches(id, "success")).deliveryState).toBe("forwarded");
  expect([first.requests.length, second.requests.length]).toEqual([0, 1]);
  await replay(account, id);
  await account.reaches(id, "success");
  expect([first.requests.length, second.requests.length]).toEqual([1, 2]);
});

test("a replay cannot name another account's destination", async () => {
  const [route, stranger] = await Promise.all([newRoute(), newRoute()]);
  const id = eventIdOf(await route.forward());
  const destination_id = (await stranger.app()).destinations[0].id;
  expectError(await route.api.post(`/events/${id}/replay`, { destination_id }), 404);
  const range = { from: "2000-01-01", to: "2100-01-01", destination_id };
  expectError(await route.api.post(`${route.appPath}/replay`, range), 404);
  await stranger.expectDelivered([]);
});

test("a rejected event cannot be replayed", async () => {
  const route = await newRoute({ source: "github", provider_secrets: ["a secret"] });
  expect((await route.ingest()).status).toBe(401);
  const [{ id }] = await route.events();
  expectError(await route.api.post(`/events/${id}/replay`), 409, /signature/);
  expect(await replayFailed(route)).toEqual({ replayed: 0, more: false });
  expect((await route.event(id)).deliveries).toEqual([]);
});

test("replay-failed goes oldest first from since, and continues when called again", async () => {
  const route = await newRoute({ respond: () => 500 });
  const events = await sendInOrder(route, [{}, {}, {}, {}]);
  const ids = idsOf(events);
  for (const id of ids) await route.reaches(id, "failed");
  route.receiver.respond = () => 200;
  const deliveryCounts = () => Promise.all(ids.map(async (id) => (await route.event(id)).deliveries.length));

  const since = events[1].receivedAt;
  expect(await replayFailed(route, { since, limit: 2 })).toEqual({ replayed: 2, more: true });
  expect(await deliveryCounts()).toEqual([1, 2, 2, 1]);
  expect(await replayFailed(route, { since, limit: 2 })).toEqual({ replayed: 1, more: false });
  expect(await replayFailed(route)).toEqual({ replayed: 1, more: false });
  expect(await replayFailed(route)).toEqual({ replayed: 0, more: false });
  for (const id of ids) await route.reaches(id, "success");
  expect(await deliveryCounts()).toEqual([2, 2, 2, 2]);
});

test.for([
  ["succeeded", () => 200, "success"],
  ["is still waiting", comeBackInAnHour, "retrying"],
])("replay-failed leaves out a destination that %s", async ([, respond, status]) => {
  const route = await newRoute({ respond });
  const broken = await newReceiver(() => 500);
  await route.addDestination({ url: broken.url });
  const id = await route.send();
  await route.reaches(id, "failed");
  broken.respond = () => 200;
  expect(await replayFailed(route)).toEqual({ replayed: 1, more: false });
  await broken.received(4);
  expect((await route.reaches(id, status)).deliveries).toHaveLength(3);
  expect(route.receiver.requests).toHaveLength(1);
});

test("replay-failed takes at most 100 at a time", async () => {
  const route = await newRoute();
  expectError(await route.api.post(`${route.appPath}/replay-failed`, { limit: 101 }), 400, "limit");
});
