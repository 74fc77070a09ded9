// Recovering from an outage, and what the relay says about it meanwhile.
import { until } from "@anyhook/testkit";
import { expect } from "vitest";
import { answer, eventIdOf, expectError, idsOf, inBatches, newAccount, newReceiver, relay, test } from "./helpers.ts";

/** An account with a destination that answers 503 until `handler.up` is set, and a channel for its alerts. */
async function outage(options = {}) {
  const account = await newAccount({ scale: true });
  const { api, appPath } = account;
  const handler = { up: false, taken: [] };
  const receiver = await newReceiver((request) => (handler.up ? handler.taken.push(eventIdOf(request)) && 200 : 503));
  const { id } = (
    await account.addDestination({ name: "Billing <1>", url: receiver.url, retry_schedule: ["1h"], ...options })
  ).added;
  const health = async () => answer(await api.get(`${appPath}/health`)).destinations.find((each) => each.id === id);
  async function addChannel() {
    const channel = await newReceiver();
    answer(await api.post("/alert-channels", { url: channel.url }), 201);
    const bodies = () => channel.requests.map(({ body }) => JSON.parse(body));
    const types = () => bodies().map(({ alert }) => alert.type);
    /** A test alert follows, so that one too many has had its chance to arrive. */
    async function expectTypes(...expected) {
      const real = () => types().filter((type) => type !== "test");
      await until(`the alerts ${expected}`, () => real().length >= expected.length);
      const before = types().length;
      answer(await api.post("/alert-channels/test"), 202);
      await until("the test alert", () => types().slice(before).includes("test"));
      expect(real()).toEqual(expected);
    }
    return { bodies, expectTypes };
  }
  return {
    ...{ ...account, handler, receiver, id, health, addChannel },
    path: `${appPath}/destinations/${id}`,
    becomes: (state) => until(`the state ${state}`, async () => (await health()).state === state),
    sendMany: (count) => inBatches(Array(count).fill("{}"), (body) => account.send(body)),
    replayWhere: (replay, what, holds) =>
      until(what, async () => {
        const found = answer(await api.get(`/replays/${replay.id}`)).replay;
        return holds(found) && found;
      }),
  };
}

/** Twenty events have failed once each, and two more are held. */
async function withOpenBreaker() {
  const account = await outage();
  const channel = await account.addChannel();
  const failed = await account.sendMany(20);
  await account.becomes("circuit_open");
  return { ...account, channel, ids: [...failed, ...(await account.sendMany(2))] };
}

test("a replay probes an open breaker at once, says what it waits for, and goes out when the handler is back", async () => {
  const account = await withOpenBreaker();
  const { api, appPath, ids, handler, receiver } = account;
  const [held] = (await account.event(ids.at(-1))).deliveries;
  const { nextProbeAt } = await account.health();
  expect(held.waitingFor).toEqual({
    destinationId: account.id,
    reason: "circuit_open",
    nextAttemptAt: nextProbeAt,
    behindEventId: null,
  });

  const { replay } = answer(await api.post(`${appPath}/replay`, { only_undelivered: true }), 202);
  const waiting = await account.replayWhere(
    replay,
    "a failed probe",
    ({ waitingFor }) => waitingFor?.nextAttemptAt > nextProbeAt,
  );
  expect(waiting).toMatchObject({
    status: "running",
    total: 22,
    waitingFor: { destinationId: account.id, reason: "circuit_open" },
  });
  // The next probe is at least a minute away, so whatever arrives from here on was asked for.
  expect(
    Date.parse(waiting.waitingFor.nextAttemptAt) - Date.parse(receiver.requests[20].headers["x-anyhook-received-at"]),
  ).toBeGreaterThan(59_000);

  handler.up = true;
  answer(await api.post(`/events/${ids[3]}/replay`), 202);
  await account.replayWhere(replay, "the replay to end", ({ status }) => status === "done");
  await until("every event", () => handler.taken.length >= 22);
  expect(handler.taken[0]).toBe(ids[3]);
  expect(handler.taken.toSorted()).toEqual(ids.toSorted());
  await account.channel.expectTypes("circuit_opened", "circuit_closed");
});

test("an edit, a rotation, a pause and Retry now give no all-clear, and a new channel hears of the incident", async () => {
  const account = await withOpenBreaker();
  const { api, path, receiver, handler, channel } = account;
  for (const act of [
    () => api.patch(path, {}),
    () => api.post(`${path}/rotate-secret`),
    () => api.post(`${path}/retry`),
    () => api.patch(path, { enabled: false }).then(() => api.patch(path, { enabled: true })),
  ]) {
    const { nextProbeAt } = await account.health();
    const before = receiver.requests.length;
    expect((await act()).status).toBeLessThan(300);
    expect((await account.health()).state).toMatch(/failing|circuit_open/);
    await until("the try to fail", async () => {
      const health = await account.health();
      return (
        receiver.requests.length > before &&
        health.nextProbeAt !== nextProbeAt &&
        Date.parse(health.nextProbeAt) > Date.now()
      );
    });
  }
  await channel.expectTypes("circuit_opened");
  const late = await account.addChannel();
  await late.expectTypes("circuit_opened");
  const [{ text, alert }] = late.bodies();
  expect(alert).toMatchObject({ destination_id: account.id, destination_name: "Billing <1>" });
  expect(text).toContain("Billing &lt;1&gt;");
  expect(new URL(alert.url).searchParams.get("destination_id")).toBe(account.id);

  handler.up = true;
  answer(await api.post(`${path}/retry`), 202);
  await account.becomes("healthy");
  for (const each of [channel, late]) await each.expectTypes("circuit_opened", "circuit_closed");
  expect(answer(await api.get("/alert-channels")).channels[0].health.state).toBe("healthy");
});

test("each of two destinations gets just what it lacks, and a request sent twice replays once", async () => {
  const account = await outage();
  const { api, appPath, handler } = account;
  const healthy = await newReceiver();
  const healthyId = (await account.addDestination({ url: healthy.url })).added.id;
  handler.up = true;
  const had = await account.send();
  await account.reaches(had, "success");
  handler.up = false;
  const [waiting, cancelled] = await account.sendMany(2);
  for (const id of [waiting, cancelled])
    await account.eventWhere(id, "to be tried", (event) => event.deliveryAttempts === 2);
  const { deliveries } = await account.event(cancelled);
  expect(deliveries[0].waitingFor).toMatchObject({ reason: "retry", nextAttemptAt: deliveries[0].nextAttemptAt });
  answer(await api.post(`/deliveries/${deliveries[0].id}/cancel`));
  handler.up = true;

  const dryRun = async (fields) => answer(await api.post(`${appPath}/replay`, { ...fields, dry_run: true }));
  expect(await dryRun({ only_undelivered: true })).toEqual({
    matched: 2,
    exact: true,
    deliveries: { [account.id]: 2, [healthyId]: 0 },
  });
  expect(await dryRun({ status: "failed", destination_id: healthyId })).toMatchObject({ matched: 0 });
  expect(await dryRun({ status: "failed", destination_id: account.id })).toMatchObject({ matched: 1 });
  expect(answer(await api.post(`/events/${had}/replay`, { only_undelivered: true }), 202)).toEqual({ queued: false });

  const keyed = (key, path, body) =>
    fetch(`${relay.url}/api/v1${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${account.api_key}`, "idempotency-key": key },
      body: JSON.stringify(body),
    }).then(async (response) => ({ status: response.status, body: await response.json() }));
  const twice = await Promise.all([1, 2].map(() => keyed("a", `${appPath}/replay`, { only_undelivered: true })));
  expect(twice[1]).toEqual(twice[0]);
  await account.replayWhere(answer(twice[0], 202).replay, "the replay to end", ({ status }) => status === "done");
  expect(answer(await api.get("/replays")).replays).toHaveLength(1);
  expect(handler.taken.toSorted()).toEqual([had, waiting, cancelled].toSorted());
  expect(healthy.requests).toHaveLength(3);

  expectError(await keyed("a", `/events/${had}/replay`, {}), 409, /different request/);
  // A refusal does not use the key up.
  expectError(await keyed("b", `/events/${had}/replay`, { destination_id: had }), 404);
  for (const _ of [1, 2]) answer(await keyed("b", `/events/${had}/replay`, { destination_id: healthyId }), 202);
  expect((await account.event(had)).deliveries).toHaveLength(3);
});

test("events stuck behind an order key are listed and alerted, and only their delivery gives the all-clear", async () => {
  const account = await outage({ order_key: "*", alert_after: "1s" });
  const { api, appPath, handler } = account;
  const channel = await account.addChannel();
  const ids = [await account.send(), await account.send(), await account.send()];
  await channel.expectTypes("delivery_stalled");
  expect(idsOf(answer(await api.get(`${appPath}/events/undelivered`)).events).reverse()).toEqual(ids);
  const [head, last] = [await account.reaches(ids[0], "retrying"), await account.event(ids[2])];
  expect(last.deliveries[0].waitingFor).toMatchObject({
    reason: "order_key",
    behindEventId: ids[0],
    nextAttemptAt: head.deliveries[0].nextAttemptAt,
  });

  const metrics = await fetch(`${relay.url}/api/v1/metrics`, {
    headers: { authorization: `Bearer ${account.api_key}` },
  });
  const labels = `app="${account.app_slug}",destination_id="${account.id}",destination="Billing <1>"`;
  expect((await metrics.text()).split("\n")).toEqual(
    expect.arrayContaining([
      `anyhook_destination_backlog{${labels}} 3`,
      `anyhook_destination_state{${labels},state="failing"} 1`,
      `anyhook_destination_state{${labels},state="healthy"} 0`,
    ]),
  );

  answer(await api.post(`/events/${ids[0]}/replay`), 202);
  await account.eventWhere(ids[0], "to fail again", ({ deliveryAttempts }) => deliveryAttempts === 2);
  await channel.expectTypes("delivery_stalled");
  handler.up = true;
  answer(await api.post(`${account.path}/retry`), 202);
  await channel.expectTypes("delivery_stalled", "delivery_resumed");
  expect(handler.taken).toEqual(ids);
  expect(await account.health()).toMatchObject({ state: "healthy", backlog: 0 });
});

test("a failure after a recovery is a new incident", async () => {
  const account = await outage({ retry_schedule: [] });
  const channel = await account.addChannel();
  for (const _ of [1, 2]) await account.reaches(await account.send(), "failed");
  await channel.expectTypes("attempts_exhausted");
  account.handler.up = true;
  await account.reaches(await account.send(), "success");
  await (await account.addChannel()).expectTypes();
  account.handler.up = false;
  await account.send();
  await channel.expectTypes("attempts_exhausted", "attempts_exhausted");
});

test("a source that falls silent is alerted, and so is its next event", async () => {
  const account = await outage();
  const channel = await account.addChannel();
  expectError(await account.api.patch(account.appPath, { expect_every: "5" }), 400, /expect_every must be a duration/);
  expect(answer(await account.api.patch(account.appPath, { expect_every: "1s" })).app.expectEvery).toBe("1s");
  await channel.expectTypes("source_silent");
  answer(await account.api.patch(account.appPath, { expect_every: "1h" }));
  await channel.expectTypes("source_silent");
  await account.send();
  await channel.expectTypes("source_silent", "source_resumed");
});
