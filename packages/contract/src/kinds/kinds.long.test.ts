// Every kind keeps the same promises, on real servers. What only one kind does comes after.
import {
  AWS_KEY,
  BROKER_MAX_MESSAGE_BYTES,
  isMissing,
  startMinio,
  startMoto,
  startRabbitMq,
  until,
} from "@anyhook/testkit";
import { selfSignedCertificate } from "@anyhook/testkit/certificate";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { afterAll, beforeAll, describe, expect, inject } from "vitest";
import {
  answer,
  attemptsOf,
  eventIdOf,
  expectError,
  expectSignedWith,
  JSON_TYPE,
  newAccount,
  newReceiver,
  test,
} from "../helpers.ts";
import { AWS_AUTH, newBucket, newExchange, newHandler, newQueue, startGate } from "./places.ts";
import { startOAuth2Server } from "./token-servers.ts";

const BREAKER_THRESHOLD = 20;
const onWorkers = inject("host")?.program === "edge";
const skipped = isMissing("moto_server", "minio", ...(onWorkers ? [] : ["rabbitmq-server"]));
const certificate = onWorkers || skipped ? undefined : selfSignedCertificate();

// A test waits only for its own server, so the others are tested while RabbitMQ starts.
const servers = {};
const toClose = [];
beforeAll(() => {
  if (skipped) return;
  Object.assign(servers, { moto: startMoto(), minio: startMinio() });
  if (!onWorkers) servers.broker = startRabbitMq(certificate);
  // The tests that need a server report its failure.
  void Promise.allSettled(Object.values(servers));
});
afterAll(async () => {
  await Promise.all(toClose.map((close) => close()));
  await Promise.allSettled(Object.values(servers).map(async (server) => (await server).stop()));
});

const PLACES = {
  http: newHandler,
  s3: () => servers.minio.then(newBucket),
  sqs: (attributes?) => servers.moto.then((moto) => newQueue(moto, attributes)),
  ...(!onWorkers && {
    amqp: (queueArguments?) => servers.broker.then((broker) => newExchange(broker, queueArguments)),
  }),
};

/** An account whose one destination reaches this place through a gate. */
async function routeTo(opening, options = {}) {
  const [account, place] = await Promise.all([newAccount({ scale: true }), opening]);
  const gate = await startGate(place.port);
  const { added, signing_secret } = await account.addDestination({ ...place.fieldsAt(gate.port), ...options });
  const path = `${account.appPath}/destinations/${added.id}`;
  toClose.push(() => account.api.delete(account.appPath).then(gate.close));
  return {
    ...{ ...account, place, gate, added, path, signing_secret },
    sendJson: (body) => account.send(JSON.stringify(body), JSON_TYPE),
    allReach: (ids, status) => Promise.all(ids.map((id) => account.reaches(id, status))),
    health: async () => answer(await account.api.get(`${account.appPath}/health`)).destinations[0],
    tryWith: async (changes) => answer(await account.api.post(`${path}/test`, changes)),
  };
}

for (const kind of Object.keys(PLACES))
  describe.skipIf(skipped).concurrent(kind, () => {
    test("holds the exact bytes, signed, of what passes its filter, and takes a replay", async () => {
      const route = await routeTo(PLACES[kind](), { filter: { headers: { "x-wanted": "yes" } } });
      const bodies = ['{"type":"café.paid", "n": 1.10}\r\n', "\ufefftext 🎉", "a\0b\uffff", "", [0x1f, 0x8b, 0xff]].map(
        (body) => Buffer.from(body),
      );
      await route.send("filtered out");
      const ids = await Promise.all(bodies.map((body) => route.send(body, { ...JSON_TYPE, "x-wanted": "yes" })));
      await route.allReach(ids, "success");
      const arrived = await route.place.read();
      expect(arrived).toHaveLength(bodies.length);
      const messages = ids.map((id) => arrived.find((one) => eventIdOf(one) === id));
      expect(messages.map(({ body, headers }) => [body, headers["content-type"]])).toEqual(
        bodies.map((body) => [body, "application/json"]),
      );
      for (const message of messages) expectSignedWith(message, route.signing_secret);
      if (kind !== "http")
        expect(messages[0].headers["x-anyhook-event-type"]).toBe(kind === "s3" ? "caf%C3%A9.paid" : "café.paid");

      answer(await route.api.post(`/events/${ids[0]}/replay`), 202);
      await route.reaches(ids[0], "success");
      const after = await route.place.read();
      expect(after.filter(({ headers }) => headers["x-anyhook-replay"]).map(eventIdOf)).toEqual([ids[0]]);
      expect(after).toHaveLength(bodies.length + (kind === "s3" ? 0 : 1));
    });

    test.skipIf(onWorkers)("takes what its script makes, with Standard Webhooks' signature too", async () => {
      const code =
        'addHandler("transform", ({ headers }) => ({ headers: { ...headers, "x-note": "added" }, body: { n: 2 } }))';
      const route = await routeTo(PLACES[kind](), { transform: { code }, signature: "standard-webhooks" });
      await route.reaches(await route.sendJson({ type: "counted", n: 1 }), "success");
      const [{ body, headers }] = await route.place.read();
      expect([new Webhook(route.signing_secret).verify(body, headers), headers["x-note"]]).toEqual([{ n: 2 }, "added"]);
    });

    test.skipIf(onWorkers)("retries, opens its breaker, and then delivers everything in order", async () => {
      const route = await routeTo(PLACES[kind](), { order_key: "customer", retry_schedule: ["1h"] });
      route.gate.turn("down");
      const ordered = [];
      for (const n of [1, 2, 3, 4]) ordered.push(await route.sendJson({ customer: "ada", n }));
      const others = await Promise.all(Array.from({ length: BREAKER_THRESHOLD - 1 }, () => route.send()));
      await until("the breaker to open", async () => (await route.health()).state === "circuit_open");
      route.gate.turn("open");
      answer(await route.api.post(`${route.path}/retry`), 202);
      await until("the backlog to go", async () => (await route.health()).backlog === 0);
      const arrived = (await route.place.read()).map(eventIdOf);
      expect(arrived.toSorted()).toEqual([...ordered, ...others].sort());
      expect(arrived.filter((id) => ordered.includes(id))).toEqual(ordered);
    });

    test.skipIf(onWorkers)("ends at its deadline, keeps to its cap, and shows no credential", async () => {
      const route = await routeTo(PLACES[kind](), { timeout_s: 1, max_concurrency: 1, retry_schedule: [] });
      route.gate.turn("hung");
      const events = await route.allReach(await Promise.all([route.send(), route.send()]), "failed");
      const [first, second] = events.flatMap(attemptsOf).sort((a, b) => a.startedAt.localeCompare(b.startedAt));
      for (const { error } of [first, second]) expect(error).toMatch(/^Timed out: .* within 1 s/);
      expect(Date.parse(second.startedAt)).toBeGreaterThanOrEqual(Date.parse(first.startedAt) + first.durationMs);

      const moved = route.added.url.replace(`:${route.gate.port}`, `:${route.place.port}`);
      expectError(await route.api.patch(route.path, { url: moved }), 400, "none is stored for that origin");
      expect(JSON.stringify([events, await route.app(), answer(await route.api.get("/audit"))])).not.toContain(
        "hunter2",
      );
    });
  });

describe.skipIf(skipped).concurrent("one kind", () => {
  test("a Stripe event fans out to an OAuth2 handler, a FIFO queue, RabbitMQ and a bucket", async () => {
    const [account, tokens] = await Promise.all([
      newAccount({ scale: true, source: "stripe", provider_secrets: ["whsec_stripe"] }),
      startOAuth2Server(),
    ]);
    toClose.push(tokens.close);
    const handler = await newReceiver(tokens.guard);
    const others = [PLACES.sqs, PLACES.s3, ...(onWorkers ? [] : [PLACES.amqp])];
    const behindOAuth2 = { fieldsAt: () => ({ url: handler.url, auth: tokens.auth }), read: () => handler.requests };
    const places = [behindOAuth2, ...(await Promise.all(others.map((open) => open())))];
    const added = await Promise.all(
      places.map(({ fieldsAt }) => account.addDestination({ ...fieldsAt(), order_key: "data.object.customer" })),
    );

    const payload = JSON.stringify(
      { id: "evt_1", type: "invoice.paid", data: { object: { customer: "cus_1" } } },
      null,
      2,
    );
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: "whsec_stripe" });
    const event = await account.reaches(
      await account.send(payload, { ...JSON_TYPE, "stripe-signature": signature }),
      "success",
    );
    const messages = (await Promise.all(places.map(({ read }) => read()))).flat();
    expect(messages.map(({ body, headers }) => [`${body}`, headers["x-anyhook-verified"]])).toEqual(
      places.map(() => [payload, "true"]),
    );
    for (const [index, message] of messages.entries()) expectSignedWith(message, added[index].signing_secret);

    const [, queued, stored, published] = messages;
    const delivery = event.deliveries.find(({ destinationId }) => destinationId === added[1].added.id);
    expect(queued).toMatchObject({
      MessageDeduplicationId: delivery.id,
      MessageGroupId: expect.stringMatching(/^[\da-f]{32}$/),
    });
    expect(stored.Key).toBe(`büro (a+b) 5%/${event.receivedAt.slice(0, 10).replaceAll("-", "/")}/${event.id}`);
    if (!onWorkers) expect(published).toMatchObject({ deliveryMode: 2, messageId: event.id, type: "invoice.paid" });
  });

  test("SQS's errors are told apart, and a message that can never fit fails at once", async () => {
    const route = await routeTo(PLACES.sqs({ MaximumMessageSize: "2048" }), {
      no_retry_on: "4xx",
      retry_schedule: ["1h"],
    });
    expect((await route.tryWith({ url: `${route.added.url}-gone` })).error).toMatch(/^No such queue: .*does not exist/);
    const ids = await Promise.all(
      ["x".repeat(2 ** 20 - 10), ...Array(BREAKER_THRESHOLD).fill("x".repeat(4096))].map((body) => route.send(body)),
    );
    expect((await route.allReach(ids, "failed")).flatMap(attemptsOf).map(({ error }) => error)).toEqual([
      expect.stringMatching(/^Too large: SQS takes 1048576 bytes/),
      ...Array(BREAKER_THRESHOLD).fill(expect.stringMatching(/^Too large: .*must be shorter than 2048 bytes/)),
    ]);
    expect(await route.health()).toMatchObject({ state: "failing", nextProbeAt: null });

    // The test server never gives these answers.
    const standIn = await newReceiver();
    const answering = (status, body) => {
      standIn.respond = (_, response) => void response.writeHead(status).end(JSON.stringify(body));
    };
    answer(await route.api.patch(route.path, { url: `${standIn.url}/1/orders`, auth: AWS_AUTH }));
    answering(403, { __type: "com.amazon.coral.service#AccessDeniedException", Message: "Not for you" });
    expect((await route.tryWith()).error).toBe("Not allowed: AccessDeniedException: Not for you");
    answering(200, "a page of some other server");
    expect(await route.tryWith()).toMatchObject({
      succeeded: false,
      error: expect.stringContaining("not an SQS queue"),
    });
    answering(400, { __type: "com.amazonaws.sqs#RequestThrottled", message: "Slow down" });
    expect(attemptsOf(await route.reaches(await route.send(), "retrying"))[0].error).toBe(
      "Throttled: RequestThrottled: Slow down",
    );
  });

  test("S3's errors are told apart", async () => {
    const { tryWith, added } = await routeTo(PLACES.s3());
    expect((await tryWith({ url: new URL("/no-such-bucket", added.url).href })).error).toMatch(
      /^No such bucket: NoSuchBucket: /,
    );
    const wrongKey = await tryWith({ auth: { ...AWS_AUTH, secret_access_key: `${AWS_KEY.secret_access_key}!` } });
    expect(wrongKey).toMatchObject({
      response_status: 403,
      error: expect.stringMatching(/^Not allowed: SignatureDoesNotMatch/),
    });

    const other = await newReceiver();
    for (const [headers, body, error] of [
      [{}, "", /not an S3 bucket/],
      [{ etag: '"1"' }, "<!doctype html>", /not an S3 bucket/],
      [{}, "<Error><Code>SlowDown</Code></Error>", /^Throttled/],
    ]) {
      other.respond = (_, response) => void response.writeHead(200, headers).end(body);
      expect(await tryWith({ url: other.url, auth: AWS_AUTH })).toMatchObject({
        succeeded: false,
        error: expect.stringMatching(error),
      });
    }
  });

  test.skipIf(onWorkers)(
    "RabbitMQ's errors are told apart, over one connection that a message too large does not spoil",
    async () => {
      const broker = await servers.broker;
      const route = await routeTo(PLACES.amqp(), { retry_schedule: ["1h"] });
      const ids = await Promise.all(
        ["x".repeat(BROKER_MAX_MESSAGE_BYTES + 1), ...Array(10).fill("small")].map((body) => route.send(body)),
      );
      const [large, ...small] = ids;
      expect(attemptsOf(await route.reaches(large, "failed"))).toMatchObject([
        { error: expect.stringMatching(/^Too large: .* max size 1500000/) },
      ]);
      await route.allReach(small, "success");
      expect(route.gate.connections).toBe(1);

      const full = await PLACES.amqp({ "x-max-length": 0, "x-overflow": "reject-publish" });
      const secure = broker.urlAt(broker.tlsPort, "amqps");
      const manyHeaders = Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`x-${n}`, "x".repeat(4000)]));
      for (const [changes, error] of [
        [{ routing_key: "snacks" }, /^No such queue: NO_ROUTE/],
        [{ exchange: "snacks" }, /^No such exchange: .*no exchange 'snacks'/],
        [{ url: route.added.url.replace(/:\*+@/, ":hunter2-wrong@") }, /^Not allowed: .*ACCESS_REFUSED/],
        [{ url: `${route.added.url}/other-vhost` }, /^Not allowed: .*vhost/],
        [full.fieldsAt(), /^Throttled: .*full/],
        [{ headers: manyHeaders }, /^Too large: .*headers/],
        [{ url: secure }, /self.signed/],
        [{ url: broker.urlAt(broker.port, "amqps") }, /does not use TLS/],
        [{ url: broker.urlAt((await newReceiver()).port) }, /does not speak AMQP/],
      ]) {
        expect(await route.tryWith(changes)).toMatchObject({ succeeded: false, error: expect.stringMatching(error) });
      }
      expect(await route.tryWith({ url: `${secure}/%2F/`, tls: { ca: certificate.cert } })).toMatchObject({
        succeeded: true,
      });
    },
  );
});

// After the others, which share the broker.
describe.skipIf(skipped || onWorkers)("RabbitMQ", () => {
  test("loses nothing, and keeps the order, when it blocks its publishers and is then killed", async () => {
    const broker = await servers.broker;
    const route = await routeTo(PLACES.amqp(), {
      order_key: "*",
      retry_schedule: Array(5).fill("1h"),
    });
    const ids = [await route.send()];
    await route.allReach(ids, "success");
    answer(await route.api.patch(route.path, { timeout_s: 3 }));
    await broker.control("set_vm_memory_high_watermark", "0");
    ids.push(await route.send(), await route.send());
    expect(attemptsOf(await route.reaches(ids[1], "retrying"))[0].error).toMatch(
      /^Throttled: The broker blocks publishers: low on memory/,
    );

    await broker.kill();
    await broker.start();
    answer(await route.api.patch(route.path, { timeout_s: 60 }));
    answer(await route.api.post(`${route.path}/retry`), 202);
    await route.allReach(ids, "success");
    expect([...new Set((await route.place.read()).map(eventIdOf))]).toEqual(ids);
  });
});
