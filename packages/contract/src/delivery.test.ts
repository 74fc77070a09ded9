import { expect } from "vitest";
import { answer, eventIdOf, expectSignedWith, newReceiver, newRoute, signatureOf, test } from "./helpers.ts";

test("a delivery carries the relay's own headers", async () => {
  const route = await newRoute();
  const before = Math.floor(Date.now() / 1000);
  const received = await route.forward({ body: "hello" });
  const event = await route.reaches(eventIdOf(received), "success");
  expect(received.headers).toMatchObject({
    "x-anyhook-delivery-id": event.deliveries[0].id,
    "x-anyhook-attempt": "1",
    "x-anyhook-hops": "1",
    "x-anyhook-verified": "false",
    "x-anyhook-received-at": expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/),
  });
  expect(Date.parse(received.headers["x-anyhook-received-at"])).toBe(Date.parse(event.receivedAt));
  expect(received.headers["x-anyhook-replay"]).toBeUndefined();
  expectSignedWith(received, route.signing_secret);
  expect(signatureOf(received).seconds).toBeGreaterThanOrEqual(before);
  expect(signatureOf(received).seconds).toBeLessThanOrEqual(Date.now() / 1000);
});

test("the sender's headers pass through", async () => {
  const route = await newRoute();
  const headers = { "user-agent": "Shop/1.0", authorization: "Bearer abc", "x-order": "<b>1</b>, 2", accept: "a/b" };
  expect((await route.forward({ headers })).headers).toMatchObject(headers);
});

test("alerts and timeout checks name the relay as their User-Agent, unless the destination has its own", async () => {
  const route = await newRoute();
  const [{ id }] = (await route.api.get(`/apps/${route.app_slug}`)).body.app.destinations;
  const destination = `/apps/${route.app_slug}/destinations/${id}`;
  await route.api.post("/alert-channels", { url: route.receiver.url });
  await route.api.post("/alert-channels/test");
  await route.receiver.received(1);
  await route.api.post(`${destination}/timeout-check`);
  await route.api.patch(destination, { headers: { "User-Agent": "Mine/1" } });
  await route.api.post(`${destination}/timeout-check`);
  expect(route.receiver.requests.map(({ headers }) => headers["user-agent"])).toEqual([
    ...Array(3).fill("anyhook-relay"),
    ...Array(2).fill("Mine/1"),
  ]);
});

test("a destination's own User-Agent is the only one that a delivery has", async () => {
  const route = await newRoute();
  const agents = [];
  route.receiver.respond = (_, response) => agents.push(response.req.headersDistinct["user-agent"]) && 200;
  const destinations = [{ url: route.receiver.url, headers: { "User-Agent": "Mine/1" } }];
  await route.api.patch(`/apps/${route.app_slug}`, { destinations });
  await route.send();
  await route.receiver.received(1);
  expect(agents).toEqual([["Mine/1"]]);
});

test("hop-by-hop, proxy and cookie headers do not", async () => {
  const route = await newRoute();
  const names = [
    "host",
    "forwarded",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
    "cf-ray",
    "cf-ipcountry",
    "cdn-loop",
    "cookie",
    "keep-alive",
    "te",
    "proxy-authorization",
    "anyhook-other",
    "x-anyhook-other",
  ];
  const received = await route.forward({ headers: Object.fromEntries(names.map((name) => [name, "from-sender"])) });
  expect(Object.entries(received.headers).filter(([, value]) => value.includes("from-sender"))).toEqual([]);
  expect(received.headers.host).toBe(`127.0.0.1:${route.receiver.port}`);
  expect((await route.event(eventIdOf(received))).inboundHeaders).not.toHaveProperty("cookie");
});

test("a sender cannot forge the relay's headers", async () => {
  const route = await newRoute();
  const received = await route.forward({
    headers: {
      "AnyHook-Signature": "t=1,v1=00",
      "X-AnyHook-Event-Id": "forged",
      "X-AnyHook-Verified": "true",
      "X-AnyHook-Replay": "true",
      "X-AnyHook-Attempt": "9",
    },
  });
  expect(eventIdOf(received)).not.toContain("forged");
  expect(received.headers).toMatchObject({ "x-anyhook-verified": "false", "x-anyhook-attempt": "1" });
  expect(received.headers["x-anyhook-replay"]).toBeUndefined();
  expectSignedWith(received, route.signing_secret);
});

test.for([
  ["/hooks", "", "/hooks"],
  ["/hooks/", "", "/hooks/"],
  ["/hooks", "/orders/7", "/hooks/orders/7"],
  ["/hooks/", "/orders/", "/hooks/orders/"],
  ["", "/a%20b/%7e", "/a%20b/%7e"],
  ["/hooks", "?url=git@example.com:team/repo.git", "/hooks?url=git@example.com:team/repo.git"],
  ["/hooks", "?b=x+y%20z&a&b=%7e&c=", "/hooks?b=x+y%20z&a&b=%7e&c="],
  ["/hooks?token=a%20b", "/x?page=2", "/hooks/x?token=a%20b&page=2"],
  ["/hooks?token=mine", "?token=theirs&page=2&token=again", "/hooks?token=mine&page=2"],
  ["/hooks?token=mine", "?%74oken=theirs", "/hooks?token=mine"],
])("the destination %j and the extra %j make %s", async ([path, suffix, target]) => {
  const route = await newRoute({ path });
  expect((await route.forward({ suffix })).target).toBe(target);
});

test("each destination gets its own delivery, signed with its own secret", async () => {
  const route = await newRoute();
  const other = await newReceiver();
  const { signing_secret } = await route.addDestination({ url: other.url });
  const first = await route.forward({ body: "to both" });
  const [second] = await other.received(1);
  expect(signing_secret).not.toBe(route.signing_secret);
  expectSignedWith(first, route.signing_secret);
  expectSignedWith(second, signing_secret);
  expect(eventIdOf(second)).toBe(eventIdOf(first));
  expect(second.headers["x-anyhook-delivery-id"]).not.toBe(first.headers["x-anyhook-delivery-id"]);
});

test("the headers option replaces the sender's, reads back masked, and outlives other changes", async () => {
  const route = await newRoute();
  const destination = await route.configure({
    headers: { Authorization: "Bearer of-the-owner", "X-Team": "payments" },
  });
  expect(Object.keys(destination.headers).map((name) => name.toLowerCase())).toEqual(["authorization", "x-team"]);
  expect(JSON.stringify([destination, await route.app()])).not.toMatch(/of-the-owner|payments/);
  await route.configure({ timeout_s: 30 });
  const received = await route.forward({ headers: { authorization: "Bearer of-the-sender" } });
  expect(received.headers).toMatchObject({ authorization: "Bearer of-the-owner", "x-team": "payments" });
});

test("after a rotation, both the old and the new secret sign", async () => {
  const route = await newRoute();
  const { signing_secret } = answer(await route.api.post(`${await route.destinationPath()}/rotate-secret`));
  expect(signing_secret).not.toBe(route.signing_secret);
  expectSignedWith(await route.forward({ body: "rotated" }), route.signing_secret, signing_secret);
});
