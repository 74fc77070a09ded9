import { expect, inject } from "vitest";
import {
  acknowledged,
  answer,
  eventIdOf,
  expectError,
  JSON_TYPE,
  newAccount,
  newRoute,
  relay,
  request,
  test,
} from "./helpers.ts";

const BODY_LIMIT = 2 * 1024 * 1024;

test.for(["POST", "PUT", "PATCH", "DELETE"])("a %s is an event, with or without a body", async (method) => {
  const route = await newRoute();
  for (const body of ["some text", ""]) {
    const received = await route.forward({ method, body });
    expect([received.method, received.body.toString()]).toEqual([method, body]);
    expect(await route.event(eventIdOf(received))).toMatchObject({ method, bodyBytes: body.length });
  }
});

test("an unknown sender is answered with the id of an event that is already stored", async () => {
  const account = await newAccount();
  const response = await account.ingest({ body: "{}" });
  const id = acknowledged(response);
  expect(response.body).toEqual({ id });
  expect(response.headers["x-anyhook-duplicate"]).toBeUndefined();
  expect(await account.event(id)).toMatchObject({ id, inboundBody: "{}" });
});

test.for([
  ["GET", null],
  ["HEAD", null],
  ["GET", "stripe"],
  ["HEAD", "trello"],
])("a %s before any secret is set gets 200 and is no event (source %s)", async ([method, source]) => {
  const account = await newAccount({ source });
  const response = await account.ingest({ method });
  expect(response.status).toBe(200);
  expect(eventIdOf(response)).toBeUndefined();
  expect(await account.events()).toEqual([]);
});

test("an unknown account or app is 404", async () => {
  const account = await newAccount();
  for (const url of [`${relay.url}/in/nobody/${account.app_slug}`, `${account.inbound_url}-other`]) {
    expectError(await request(url), 404);
    expectError(await request(url, { method: "GET" }), 404);
  }
  expect(await account.events()).toEqual([]);
});

const framings = {
  declared: (body) => ({ body }),
  streamed: (body) => ({ chunks: [body.subarray(0, 1000), body.subarray(1000)] }),
};

test.for(Object.keys(framings))("a %s body may reach the limit, and one byte more is 413", async (name) => {
  const route = await newRoute();
  expectError(await route.ingest(framings[name](Buffer.alloc(BODY_LIMIT + 1, "x"))), 413);
  expect(await route.events()).toEqual([]);

  const body = Buffer.alloc(BODY_LIMIT, "0123456789");
  expect((await route.forward(framings[name](body))).body.equals(body)).toBe(true);
});

test.for([
  "/a%2Fb",
  "/a%2fb/c",
  "/a%5Cb",
  "/a%252Fb",
  "/a%25255cb",
  "/%252e%252e/admin",
  "/..;x/admin",
  "/%2e%2e;/admin",
  "/a/%2e%2E/b",
  "/a\\b",
])("the extra path %s is 400", async (suffix) => {
  const account = await newAccount();
  expectError(await account.ingest({ suffix }), 400);
  expect(await account.events()).toEqual([]);
});

// workerd resolves a bare ".." as it parses the request, so a Worker never sees one.
test("a bare .. is refused, or is resolved within the inbound URL before the relay sees it", async () => {
  const route = await newRoute({ path: "/hook" });
  const response = await route.ingest({ suffix: "/a/../b" });
  if (inject("host")?.program === "node" || response.status !== 200) expectError(response, 400);
  else expect((await route.receiver.received(1))[0].target).toBe("/hook/b");
});

test("harmless dots and escapes in the extra path are forwarded as written", async () => {
  const route = await newRoute();
  for (const suffix of ["/v1..2", "/...", "/a;b=..", "/100%25", "/caf%C3%A9", "/a?next=../b%2Fc"]) {
    expect((await route.forward({ suffix })).target).toBe(suffix);
  }
});

test("one earlier hop is counted, and two are a loop", async () => {
  const route = await newRoute();
  for (const hops of ["2", "10"]) expectError(await route.ingest({ headers: { "x-anyhook-hops": hops } }), 508);
  expect(await route.events()).toEqual([]);
  expect((await route.forward({ headers: { "x-anyhook-hops": "1" } })).headers["x-anyhook-hops"]).toBe("2");
});

test.for([
  ["type", '{"type":"a.b"}', "a.b"],
  ["event", '{"event":"a.b"}', "a.b"],
  ["event_type", '{"event_type":"a.b"}', "a.b"],
  ["the field that is a string", '{"type":7,"event":"a.b"}', "a.b"],
  ["200 bytes", `{"type":"${"x".repeat(200)}"}`, "x".repeat(200)],
  ["null over 200 bytes", `{"type":"${"é".repeat(101)}"}`, null],
  ["null for an escape character", '{"type":"a\\u001b[31m"}', null],
  ["null for a NUL", '{"type":"a\\u0000"}', null],
  ["null for an object", '{"type":{"name":"a.b"}}', null],
  ["null for broken JSON", '{"type":', null],
  ["null for JSON null", "null", null],
])("an unknown sender's event type: %s", async ([, body, eventType]) => {
  const account = await newAccount();
  expect(await account.event(await account.send(body, JSON_TYPE))).toMatchObject({ eventType, signatureValid: null });
});

test("an event with nowhere to go is stored", async () => {
  const account = await newAccount();
  expect(await account.event(await account.send())).toMatchObject({
    status: "success",
    deliveryState: "stored",
    deliveryAttempts: 0,
    deliveries: [],
  });
});

test("a change to an app governs the very next event", async () => {
  const account = await newAccount();
  for (let round = 0; round < 3; round++) {
    expect((await account.ingest()).status).toBe(200);
    answer(await account.api.patch(account.appPath, { source: "github", provider_secrets: ["a secret"] }));
    expect((await account.ingest()).status).toBe(401);
    answer(await account.api.patch(account.appPath, { source: null, provider_secrets: [] }));
  }
});
