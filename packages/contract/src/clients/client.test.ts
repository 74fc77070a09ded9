import { ApiError, createClient } from "@anyhook/sdk/client";
import { expect } from "vitest";
import { newAccount, newReceiver, relay, test } from "../helpers.ts";

async function idsOf(events) {
  const ids = [];
  for await (const { id } of events) ids.push(id);
  return ids;
}

/** A stand-in relay that gives these answers in turn. */
async function answering(...answers) {
  const receiver = await newReceiver((_, response) => {
    const [status, body, headers] = answers.shift();
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  return { ...receiver, client: createClient({ baseUrl: receiver.url, apiKey: "key" }) };
}
const limited = (seconds) => [429, { error: "rate_limited", detail: "Too many." }, { "retry-after": seconds }];

test("calls routes with parameters, bodies, bytes and no content, and pages through events", async () => {
  const account = await newAccount();
  const client = createClient({ baseUrl: ` ${relay.url}/api/v1/`, apiKey: `${account.api_key}\n` });
  const sent = [];
  for (let byte = 0; byte < 5; byte++) sent.unshift(await account.send(Uint8Array.of(0xff, byte)));

  expect(await idsOf(client.events({ limit: 2, status: ["success", "failed"], q: undefined }))).toEqual(sent);
  expect(await client.call("GET /events/{id}/body", { params: { id: sent[0] } })).toEqual(Uint8Array.of(0xff, 4));
  const wanted = await account.send('{"amount":700}');
  expect(await idsOf(client.events({ filter: { body: { amount: { $gte: 500 } } } }))).toEqual([wanted]);
  const { app } = await client.call("POST /apps", { body: { name: "Shop" } });
  expect(await client.call("DELETE /apps/{slug}", { params: { slug: app.slug } })).toBeNull();

  const missing = await client.call("GET /apps/{slug}", { params: { slug: "a/../b?c" } }).catch((error) => error);
  expect(missing).toBeInstanceOf(ApiError);
  expect(missing).toMatchObject({ status: 404, code: "not_found", detail: "This account has no such app." });
  expect(missing.fix).toContain("GET /apps");
});

test("a parameter that a URL would drop cannot turn into a call on its parent", async () => {
  const { client, requests } = await answering();
  for (const id of ["", "..", undefined]) {
    const deleting = client.call("DELETE /apps/{slug}/destinations/{id}", { params: { slug: "shop", id } });
    await expect(deleting).rejects.toMatchObject({ code: "invalid_request" });
  }
  expect(requests).toEqual([]);
});

test("paging goes past an empty page and waits out a 429", async () => {
  const page = (ids, nextCursor) => [200, { events: ids.map((id) => ({ id })), nextCursor }];
  const { client, requests } = await answering(page(["c"], "c"), limited("1"), page([], "b"), page(["a"], null));
  expect(await idsOf(client.events())).toEqual(["c", "a"]);
  expect(requests.map(({ target }) => target.split("cursor=")[1])).toEqual([undefined, "c", "c", "b"]);
});

test("a single call, a long wait and an abort are not waited out", async () => {
  const { client, server } = await answering(limited("1"), limited("3600"), limited("200"));
  await expect(client.call("GET /apps")).rejects.toMatchObject({ code: "rate_limited", retryAfterSeconds: 1 });
  await expect(client.events().next()).rejects.toMatchObject({ retryAfterSeconds: 3600 });
  const stop = new AbortController();
  server.once("request", () => setTimeout(() => stop.abort(new Error("stopped")), 50));
  await expect(client.events({}, { signal: stop.signal }).next()).rejects.toThrow("stopped");
});

test("a web page, a redirect and silence are each named", async () => {
  const { client } = await answering([200, "<html>"], [301, "", { location: "/elsewhere" }]);
  await expect(client.call("GET /apps")).rejects.toMatchObject({ code: "not_a_relay", status: 200 });
  await expect(client.call("GET /apps")).rejects.toMatchObject({ code: "not_a_relay", status: 301 });
  const silent = createClient({ baseUrl: (await newReceiver(() => {})).url, timeoutMs: 20 });
  await expect(silent.call("GET /providers")).rejects.toMatchObject({ code: "unreachable" });
});
