import { newSample } from "@anyhook/providers/samples";
import { expect } from "vitest";
import {
  acknowledged,
  answer,
  asSent,
  eventIdOf,
  expectError,
  newAccount,
  newRoute,
  sampleEvent,
  sourceFields,
  test,
} from "./helpers.ts";

const LOOPBACK = ["127.0.0.0/8", "::1"];
const ELSEWHERE = ["192.0.2.0/24", "2001:db8::/32"];
const change = async (account, fields) => answer(await account.api.patch(account.appPath, fields)).app;
const reverify = async (account) => answer(await account.api.post(`${account.appPath}/reverify`)).released;

/** For each request, the place of the first one that had its event id. */
async function firstCopies(account, requests) {
  const ids = [];
  for (const each of requests) ids.push(acknowledged(await account.ingest(each)));
  return ids.map((id) => ids.indexOf(id));
}

test("the options read back, outlast other changes, and are unset by null", async () => {
  const account = await newAccount({ scale: true });
  const given = { dedupe_key: "Header: X-Id", reply: { body: "ok" }, allowed_addresses: ELSEWHERE };
  const { app } = answer(await account.api.post("/apps", { name: "own", ...given }), 201);
  const own = { ...account, appPath: `/apps/${app.slug}` };
  expect(await change(own, { dedupe: false })).toMatchObject({
    dedupeKey: "header:x-id",
    reply: { status: 200, content_type: "text/plain", body: "ok" },
    allowedAddresses: ELSEWHERE,
    warnings: [expect.stringContaining("dedupe_key")],
  });
  expect(await change(own, { dedupe_key: null, reply: null, allowed_addresses: null })).toMatchObject({
    dedupeKey: null,
    reply: null,
    allowedAddresses: null,
  });
});

test("an option that cannot work is refused, by its name", async () => {
  const account = await newAccount();
  for (const [fields, cause] of [
    ...["", "*", "$.id", "header:a b"].map((dedupe_key) => [{ dedupe_key }, "dedupe_key"]),
    [{ reply: { status: 302 } }, "reply.status"],
    [{ reply: { content_type: "text/html" } }, "reply.content_type"],
    [{ reply: { status: 204, body: "a" } }, "reply.body"],
    [{ reply: { content_type: "application/json", body: "ok" } }, "reply.body"],
    ...["example.com", "10/8", "192.0.2.0/33", "::ffff:192.0.2.0/120"].map((range) => [
      { allowed_addresses: [range] },
      "allowed_addresses",
    ]),
  ]) {
    expectError(await account.api.patch(account.appPath, fields), 400, cause);
  }
});

test("dedupe_key alone identifies an event, and a request without it is no duplicate", async () => {
  const account = await newAccount();
  await change(account, { dedupe_key: "data.id" });
  const withId = (id, more = "") => ({ body: `{"data":{"id":${id}}${more}}` });
  const keyless = { body: "{}", headers: { "idempotency-key": "a" } };
  const long = ["9007199254740992", "9007199254740993"].map((id) => withId(id));
  const requests = [withId(1), withId(1, ',"try":2'), ...long, keyless, keyless, withId('""'), withId('""')];
  expect(await firstCopies(account, requests)).toEqual([0, 0, 2, 3, 4, 5, 6, 7]);

  await change(account, { dedupe_key: "header:x-id" });
  const headed = ["1", "1", "2"].map((id, index) => ({ body: `${index}`, headers: { "x-id": id } }));
  const [first] = await account.events("limit=1");
  expect(await firstCopies(account, headed)).toEqual([0, 0, 2]);
  expect((await account.events()).findIndex(({ id }) => id === first.id)).toBe(2);

  await change(account, { dedupe_key: "Sid" });
  const forms = ["Sid=1&a=1", "Sid=1&a=2"].map((body) => ({
    body,
    headers: { "content-type": "application/x-www-form-urlencoded" },
  }));
  expect(await firstCopies(account, forms)).toEqual([0, 0]);
  await change(account, { dedupe: false });
  expect(await firstCopies(account, forms)).toEqual([0, 1]);
});

test("reply answers an event and its duplicate, but no handshake and no bad signature", async () => {
  const sample = newSample("slack");
  const account = await newAccount(sourceFields(sample));
  for (const reply of [
    { status: 202, content_type: "application/xml", body: "<ok>é</ok>" },
    { status: 204, content_type: "text/plain", body: "" },
  ]) {
    await change(account, { reply });
    const response = await account.ingest(sampleEvent(account, sample));
    expect(response).toMatchObject({ status: reply.status, text: reply.body });
    expect(response.headers).toMatchObject({
      "content-type": reply.content_type,
      "content-security-policy": expect.stringContaining("sandbox"),
      "x-anyhook-event-id": (await account.events())[0].id,
    });
  }
  const handshake = sample.handshake(account.inbound_url, Date.now());
  expect((await account.ingest(asSent(account, handshake.request))).text).toBe(handshake.reply.body);
  expect(await account.ingest(sampleEvent(account, newSample("slack")))).toMatchObject({ status: 401, text: "" });
});

test("another address is rejected whatever it claims, and released once it is listed", async () => {
  const route = await newRoute();
  await change(route, { allowed_addresses: ELSEWHERE });
  const refusal = await route.ingest({ body: '{"type":"a"}', headers: { "x-forwarded-for": "192.0.2.1" } });
  expect([refusal.status, eventIdOf(refusal)]).toEqual([401, undefined]);
  expect((await route.ingest({ method: "GET" })).status).toBe(200);
  const [{ id }] = await route.events();
  expect(await route.event(id)).toMatchObject({
    status: "rejected",
    eventType: "a",
    rejectedFor: "address",
    rejectionReason: expect.stringMatching(/127\.0\.0\.1, is not in the app's allowed_addresses/),
  });
  expectError(await route.api.post(`/events/${id}/replay`), 409, "sender's address");
  expect(await reverify(route)).toBe(0);
  await change(route, { allowed_addresses: [] });
  expect(await reverify(route)).toBe(0);

  await change(route, { allowed_addresses: [...ELSEWHERE, ...LOOPBACK] });
  expect(await reverify(route)).toBe(1);
  await route.expectDelivered([id]);
  expect((await route.event(id)).signatureValid).toBeNull();
});

test("an address and a signature must both pass, and another address gets no handshake", async () => {
  const sample = newSample("x");
  const account = await newAccount(sourceFields(sample));
  await change(account, { allowed_addresses: ELSEWHERE });
  const handshake = asSent(account, sample.handshake(account.inbound_url, Date.now()).request);
  for (const each of [sampleEvent(account, sample), sampleEvent(account, newSample("x")), handshake]) {
    expect(await account.ingest(each)).toMatchObject({ status: 401, text: "" });
  }
  expect(await reverify(account)).toBe(0);
  await change(account, { allowed_addresses: LOOPBACK });
  expect(await reverify(account)).toBe(1);
  expect((await account.ingest(sampleEvent(account, newSample("x")))).status).toBe(401);
  const [{ id }] = await account.events();
  expect((await account.event(id)).rejectedFor).toBe("signature");
  expectError(await account.api.post(`/events/${id}/replay`), 409, "signature");
});
