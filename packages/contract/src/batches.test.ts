import { createHmac } from "node:crypto";
import { expect } from "vitest";
import {
  acknowledged,
  answer,
  eventIdOf,
  expectError,
  expectSignedWith,
  idsOf,
  newAccount,
  newReceiver,
  newRoute,
  test,
} from "./helpers.ts";

const change = async (account, fields) => answer(await account.api.patch(account.appPath, fields)).app;
const used = async ({ api }) => answer(await api.get("/usage")).events_this_month;
const bodiesOf = (requests) => requests.map(({ body }) => body.toString());

const item = (id, action, payment = "PM1") =>
  `{ "id": "${id}", "resource_type": "payments", "action": "${action}", "payment": "${payment}", "n": 9007199254740993 }`;

function signed(items, secret = "right") {
  const body = `{"events": [\n${items.join(",\n")}\n], "meta": {}}`;
  const signature = createHmac("sha256", secret).update(body).digest("hex");
  return { body, headers: { "content-type": "application/json", "webhook-signature": signature, "x-region": "eu" } };
}

test("each item of a provider's batch is filtered, ordered, found, counted and deduplicated as an event", async () => {
  const route = await newRoute({ source: "gocardless", provider_secrets: ["right"] });
  await route.configure({ order_key: "*" });
  const failures = await newReceiver();
  await route.addDestination({ url: failures.url, event_types: ["*.failed"], filter: { body: { payment: "PM2" } } });
  expect(await change(route, { split: true, search_keys: ["payment"] })).toMatchObject({ split: true });

  const items = [item("EV1", "created"), item("EV2", "failed", "PM2"), item("EV3", "failed")];
  const firstId = acknowledged(await route.ingest(signed(items)));
  const taken = await route.receiver.received(3);
  const ids = taken.map(eventIdOf);
  expect([bodiesOf(taken), ids[0]]).toEqual([items, firstId]);
  for (const request of taken) {
    expect(request.headers).toMatchObject({ "x-anyhook-verified": "true", "x-region": "eu" });
    expect(request.headers).not.toHaveProperty("webhook-signature");
    expectSignedWith(request, route.signing_secret);
  }
  expect(idsOf(await route.events()).reverse()).toEqual(ids);
  expect(idsOf(await route.events("key=PM2"))).toEqual([ids[1]]);
  expect(idsOf(await route.events("event_type=payments.failed&q=EV3"))).toEqual([ids[2]]);
  expect(await route.event(ids[1])).toMatchObject({ signatureValid: true, batch: { position: 2, items: 3 } });

  const repeat = await route.ingest(signed(items));
  expect(repeat.headers).toMatchObject({ "x-anyhook-event-id": firstId, "x-anyhook-duplicate": "true" });
  const [fourth, fifth] = [item("EV4", "paid"), item("EV5", "paid")];
  const overlapping = await route.ingest(signed([items[2], fourth, fourth]));
  expect(overlapping.headers).not.toHaveProperty("x-anyhook-duplicate");
  expect(await route.event(acknowledged(overlapping))).toMatchObject({ inboundBody: fourth, duplicates: 1 });

  // A batch with a bad signature stays whole until it is released.
  expect((await route.ingest(signed([items[0], fifth], "next"))).status).toBe(401);
  expect(await route.events("status=rejected")).toHaveLength(1);
  await change(route, { provider_secrets: ["next"] });
  expect(answer(await route.api.post(`${route.appPath}/reverify`))).toEqual({ released: 1 });
  expect(await route.events("status=rejected")).toEqual([]);
  expect(bodiesOf(await route.receiver.received(5))).toEqual([...items, fourth, fifth]);
  expect(await used(route)).toBe(5);

  await route.reaches(ids[1], "success");
  for (const id of [ids[2], ids[1]]) answer(await route.api.post(`/events/${id}/replay`), 202);
  expect(bodiesOf(await failures.received(2))).toEqual([items[1], items[1]]);
});

test("an id that stands for the whole request never makes its items duplicates of each other", async () => {
  const account = await newAccount();
  const sendTwice = async (body, headers) => {
    const before = await used(account);
    for (let sent = 0; sent < 2; sent++) await account.send(body, headers);
    return (await used(account)) - before;
  };
  await change(account, { split: " data.events " });
  const body = '{"batch": "b1", "data": {"events": [{"id": 1}, {"id": 1}, {"id": 2}]}}';
  expect(await sendTwice(body, {})).toBe(6);
  expect(await sendTwice(body, { "idempotency-key": "once" })).toBe(3);
  for (const [dedupe_key, stored] of Object.entries({ "header:x-id": 3, batch: 3, id: 2 })) {
    await change(account, { dedupe_key });
    expect(await sendTwice(body, { "x-id": "once" }), dedupe_key).toBe(stored);
  }
});

test("what cannot be split stays one event and says why, and a batch past the quota is refused whole", async () => {
  const account = await newAccount();
  for (const split of ["", "events[]", "$.events", "header:x", 1, ["a"]]) {
    expectError(await account.api.patch(account.appPath, { split }), 400, /split must be true, false, or/);
  }
  expect(await change(account, { split: "true" })).toMatchObject({ split: true });
  const zeros = (count) => `[${Array(count).fill(0)}]`;
  for (const [body, reason, headers] of [
    ['{"a": [1]}', "not an array"],
    ["[]", "empty"],
    [zeros(10_001), "more than 10,000"],
    [zeros(3000), "headers", { "x-long": "x".repeat(4000) }],
  ]) {
    const event = await account.event(await account.send(body, headers));
    expect(event).toMatchObject({ inboundBody: body, batch: null, notSplitReason: expect.stringContaining(reason) });
  }
  expectError(await account.ingest({ body: zeros(5997) }), 429, /twice/);
  expect(await used(account)).toBe(4);

  expect(await change(account, { split: false })).toMatchObject({ split: null });
  expect(await account.event(await account.send("[1, 2]"))).toMatchObject({ batch: null, notSplitReason: null });
});
