import { newSample } from "@anyhook/providers/samples";
import Stripe from "stripe";
import { expect } from "vitest";
import {
  acknowledged,
  answer,
  eventIdOf,
  newAccount,
  newRoute,
  request,
  sampleEvent,
  sourceFields,
  test,
} from "./helpers.ts";

const KEYED = { headers: { "idempotency-key": "order-1" }, body: "paid" };
const isDuplicate = ({ headers }) => headers["x-anyhook-duplicate"] === "true";

async function expectAllDistinct(route, requests) {
  const responses = [];
  for (const each of requests) responses.push(await route.ingest(each));
  expect(responses.filter(isDuplicate)).toEqual([]);
  const ids = responses.map(acknowledged);
  expect(new Set(ids).size).toBe(requests.length);
  await route.receiver.received(requests.length);
  expect(route.receiver.requests.map(eventIdOf).sort()).toEqual(ids.sort());
}

test("a repeated Idempotency-Key gets the first answer and is not delivered again", async () => {
  const route = await newRoute();
  const first = await route.ingest(KEYED);
  const second = await route.ingest(KEYED);
  expect([first, second].map(isDuplicate)).toEqual([false, true]);
  expect(acknowledged(second)).toBe(acknowledged(first));
  expect(second.text).toBe(first.text);
  expect(await route.events()).toHaveLength(1);
  await route.expectDelivered([eventIdOf(first)]);
});

test("an unsigned key makes a duplicate only with the same method, path, query and body", async () => {
  const changes = [{}, { method: "PUT" }, { suffix: "/other" }, { suffix: "?other" }, { body: "refunded" }];
  await expectAllDistinct(
    await newRoute(),
    changes.map((change) => ({ ...KEYED, ...change })),
  );
});

test("the same body alone is never a duplicate", async () => {
  await expectAllDistinct(await newRoute(), [{ body: '{"id":"1"}' }, { body: '{"id":"1"}' }]);
});

test("keys of 19 digits that differ in the last are different", async () => {
  const keyed = (key) => ({ headers: { "idempotency-key": key } });
  await expectAllDistinct(await newRoute(), ["9007199254740993001", "9007199254740993002"].map(keyed));
});

test("signed numeric ids of 19 digits are not rounded into one", async () => {
  const secret = "whsec_numbers";
  const route = await newRoute({ source: "stripe", provider_secrets: [secret] });
  const signed = (id) => {
    const payload = `{"id":${id},"type":"invoice.paid"}`;
    return {
      body: payload,
      headers: { "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret }) },
    };
  };
  await expectAllDistinct(route, ["9007199254740993001", "9007199254740993002"].map(signed));
  expect(isDuplicate(await route.ingest(signed("9007199254740993001")))).toBe(true);
});

test("dedupe: false lets every copy through", async () => {
  const route = await newRoute();
  answer(await route.api.patch(route.appPath, { dedupe: false }));
  await expectAllDistinct(route, [KEYED, KEYED]);
});

test("a key counts within one app only", async () => {
  const account = await newAccount();
  const { app } = answer(await account.api.post("/apps", { name: "second" }), 201);
  const here = acknowledged(await account.ingest(KEYED));
  const there = await request(app.inboundUrl, KEYED);
  expect(acknowledged(there)).not.toBe(here);
  expect(isDuplicate(there)).toBe(false);
});

test("a key is forgotten with its event", async () => {
  const account = await newAccount();
  const id = acknowledged(await account.ingest(KEYED));
  answer(await account.api.delete(`/events/${id}`), 204);
  expect(acknowledged(await account.ingest(KEYED))).not.toBe(id);
});

test("fifty simultaneous copies of a Stripe event give fifty 200s and one delivery", async () => {
  const sample = newSample("stripe");
  const route = await newRoute(sourceFields(sample));
  const copy = sampleEvent(route, sample, "evt_1");
  const responses = await Promise.all(Array.from({ length: 50 }, () => route.ingest(copy)));
  const ids = [...new Set(responses.map(acknowledged))];
  expect(ids).toHaveLength(1);
  expect(responses.filter(isDuplicate)).toHaveLength(49);
  expect((await route.event(ids[0])).duplicates).toBe(49);
  await route.expectDelivered(ids, sampleEvent(route, sample, "evt_2"));
});

test("a signed id makes a duplicate even where the rest of the request differs", async () => {
  const sample = newSample("stripe");
  const route = await newRoute(sourceFields(sample));
  const id = acknowledged(await route.ingest(sampleEvent(route, sample, "evt_1", Date.now() - 5000)));
  const retry = await route.ingest({ ...sampleEvent(route, sample, "evt_1"), suffix: "/again?try=2" });
  expect([acknowledged(retry), isDuplicate(retry)]).toEqual([id, true]);
  await route.expectDelivered([id], sampleEvent(route, sample, "evt_2"));
});

test("without a secret, a provider's id cannot be used to suppress another body", async () => {
  const bodies = ['{"id":"evt_1","type":"forged"}', '{"id":"evt_1","type":"invoice.paid"}'];
  await expectAllDistinct(
    await newRoute({ source: "stripe" }),
    bodies.map((body) => ({ body })),
  );
});

test("the id of a rejected request is not counted as seen", async () => {
  const sample = newSample("stripe");
  const route = await newRoute(sourceFields(sample));
  expect((await route.ingest(sampleEvent(route, newSample("stripe"), "evt_1"))).status).toBe(401);
  await expectAllDistinct(route, [sampleEvent(route, sample, "evt_1")]);
});

test("a retry whose first try never arrived is delivered", async () => {
  const sample = newSample("slack");
  const route = await newRoute(sourceFields(sample));
  const event = sampleEvent(route, sample);
  const headers = { ...event.headers, "x-slack-retry-num": "1", "x-slack-retry-reason": "http_timeout" };
  await expectAllDistinct(route, [{ ...event, headers }]);
});

test("a GitHub redelivery is delivered again", async () => {
  const sample = newSample("github");
  const route = await newRoute(sourceFields(sample));
  const event = sampleEvent(route, sample);
  await expectAllDistinct(route, [event, event]);
});
