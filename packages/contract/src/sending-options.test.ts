import { until } from "@anyhook/testkit";
import { Webhook } from "standardwebhooks";
import { expect } from "vitest";
import {
  answer,
  attemptsOf,
  expectError,
  expectSignedWith,
  JSON_TYPE,
  newReceiver,
  newRoute,
  test,
} from "./helpers.ts";

const BREAKER_THRESHOLD = 20;
const healthOf = async ({ api, appPath }) => answer(await api.get(`${appPath}/health`)).destinations[0];

test("a secret of one's own signs in both forms, and changing it is a rotation", async () => {
  const route = await newRoute();
  const path = await route.destinationPath();
  const plain = "a secret of my own, in plain words";
  expectError(await route.api.patch(path, { signing_secret: "too short" }), 400, "at least 24");
  expectError(await route.api.patch(path, { signing_secret: plain, signature: "standard-webhooks" }), 400, "base64");
  expect(await route.configure({ signing_secret: ` ${plain}\n` })).toMatchObject({ signing_secret_hint: "…ords" });

  const own = `whsec_${Buffer.alloc(32, 251).toString("base64")}`;
  for (const _twice of [1, 2]) await route.configure({ signing_secret: own, signature: "standard-webhooks" });
  const theirs = { "webhook-id": "msg_1", "webhook-timestamp": "1", "webhook-signature": "v1,theirs" };
  const received = await route.forward({ headers: { ...JSON_TYPE, ...theirs }, body: '{"name": "Müller"}' });
  expectSignedWith(received, route.signing_secret, plain, own);
  expect(received.headers["webhook-id"]).toBe(received.headers["x-anyhook-event-id"]);
  const verifyWith = (secret) => new Webhook(secret).verify(received.body, received.headers);
  expect([route.signing_secret, own].map(verifyWith)).toEqual(Array(2).fill({ name: "Müller" }));
  expect(() => verifyWith(`whsec_${"A".repeat(32)}`)).toThrow("No matching signature");
  expect(JSON.stringify([await route.app(), answer(await route.api.get("/audit"))])).not.toMatch(
    /in plain words|\+\/v7/,
  );
});

test("no_retry_on fails a delivery at once, and never opens the breaker", async () => {
  const route = await newRoute({ respond: ({ body }) => Number(body) });
  expectError(await route.api.patch(await route.destinationPath(), { no_retry_on: ["200"] }), 400, "no_retry_on");
  const { no_retry_on } = await route.configure({ no_retry_on: "4XX, 501", retry_schedule: ["1h"] });
  expect(no_retry_on).toEqual(["4xx", "501"]);
  const ids = await Promise.all([...Array(BREAKER_THRESHOLD).fill("410"), "501"].map((body) => route.send(body)));
  for (const id of ids) expect(attemptsOf(await route.reaches(id, "failed"))).toHaveLength(1);
  expect(await healthOf(route)).toMatchObject({ state: "failing", nextProbeAt: null });
  await Promise.all(["408", "429", "500"].map(async (body) => route.reaches(await route.send(body), "retrying")));
});

test("a delay holds the first attempt, also from a probe, and a replay ends it", async () => {
  const route = await newRoute({ respond: ({ body }) => (body.toString() === "bad" ? 500 : 200) });
  const path = await route.destinationPath();
  await route.configure({ delay: "1s", retry_schedule: [] });
  const soon = await route.reaches(await route.send(), "success");
  expect(Date.parse(attemptsOf(soon)[0].startedAt) - Date.parse(soon.receivedAt)).toBeGreaterThanOrEqual(999);

  await route.configure({ delay: "1h", alert_after: "1s" });
  const id = await route.send("held");
  await route.configure({ delay: null });
  await Promise.all(Array.from({ length: BREAKER_THRESHOLD }, () => route.send("bad")));
  await until("the breaker to open", async () => (await healthOf(route)).state === "circuit_open");
  answer(await route.api.post(`${path}/retry`), 202);
  await route.reaches(await route.send("the probe"), "success");
  const [delivery] = (await route.event(id)).deliveries;
  expect(delivery).toMatchObject({ attempts: [], waitingFor: { reason: "delay" } });
  expect(await healthOf(route)).toMatchObject({ state: "healthy", backlog: 1 });

  await route.configure({ delay: "1h" });
  answer(await route.api.post(`/events/${id}/replay`), 202);
  await route.reaches(id, "success");
});

test("forward_path false leaves out the sender's path and query", async () => {
  const route = await newRoute({ path: "/hook?own=1" });
  expect(await route.configure({ forward_path: false })).toMatchObject({ forward_path: false });
  expect((await route.forward({ suffix: "/extra?theirs=2" })).target).toBe("/hook?own=1");
});

test("a test shows the real answer, and saves nothing", async () => {
  const route = await newRoute({ respond: (_, response) => void response.writeHead(418).end("no coffee") });
  const other = await newReceiver();
  const before = await route.app();
  const path = `${await route.destinationPath()}/test`;
  expect(answer(await route.api.post(path))).toMatchObject({
    succeeded: false,
    response_status: 418,
    response_body: "no coffee",
  });
  expect(answer(await route.api.post(path, { url: other.url }))).toMatchObject({ succeeded: true });
  const signing_secret = "a secret of my own, in plain words";
  answer(await route.api.post(`${route.appPath}/destinations/test`, { url: other.url, signing_secret }));
  expectSignedWith(other.requests[0], route.signing_secret);
  expectSignedWith(other.requests[1], signing_secret);
  expect(other.requests[1].headers["x-anyhook-test"]).toBe("true");
  expect([await route.app(), await route.events()]).toEqual([before, []]);
});

test("a test runs the destination's script, and says so where that sends nothing", async () => {
  const route = await newRoute();
  const scriptOf = (lines) => ({
    code: `addHandler("transform", (request) => {\n${lines}\n})`,
    env: { KEY: "hunter2-variable" },
  });
  const rewriting = `console.log(process.env.KEY);
    return { path: "/v2", headers: { "x-own": process.env.KEY }, body: { was: request.body.type } }`;
  await route.configure({ transform: scriptOf(rewriting) });
  const tryWith = async (changes) => answer(await route.api.post(`${await route.destinationPath()}/test`, changes));

  const body = '{"was":"anyhook.test"}';
  const tried = await tryWith();
  expect(tried).toMatchObject({ succeeded: true, logs: ["********"], sent: { path: "/v2", body } });
  expect(JSON.stringify(tried)).not.toContain("hunter2");
  expect(route.receiver.requests).toMatchObject([
    { target: "/v2", body: Buffer.from(body), headers: { "x-own": "hunter2-variable", "x-anyhook-test": "true" } },
  ]);
  expectSignedWith(route.receiver.requests[0], route.signing_secret);

  for (const [lines, error] of [
    ["return null", /^Nothing was sent. The script skipped the test event/],
    ["return request.body.data.object", /^Nothing was sent. The script failed.*line 2/],
  ]) {
    expect(await tryWith({ transform: scriptOf(lines) })).toMatchObject({
      succeeded: false,
      error: expect.stringMatching(error),
    });
  }
  expect(route.receiver.requests).toHaveLength(1);
  expect(await tryWith({ transform: null })).toMatchObject({ succeeded: true, logs: null, sent: null });
});
