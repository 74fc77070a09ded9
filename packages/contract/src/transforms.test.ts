import { createHmac } from "node:crypto";
import { gzipSync } from "node:zlib";
import { apiClient, until } from "@anyhook/testkit";
import { expect } from "vitest";
import {
  acknowledged,
  answer,
  attemptsOf,
  expectError,
  expectSignedWith,
  idsOf,
  JSON_TYPE,
  newAccount,
  newReceiver,
  newRoute,
  relay,
  test,
} from "./helpers.ts";

const MASK = "********";
const handler = (lines) => `addHandler("transform", (request, context) => {\n${lines}\n});`;
const editing = (lines) => handler(`${lines}; return request;`);
const attempted = (account, id, count = 1) =>
  account.eventWhere(id, `to have ${count} attempts`, (event) => attemptsOf(event).length >= count);
const healthOf = async (account) => answer(await account.api.get(`${account.appPath}/health`)).destinations[0];
const keyOf = async (account, scope) =>
  apiClient(relay.url, answer(await account.api.post("/api-keys", { scope }), 201).api_key);

test("a script's request is signed and sent, and the stored event stays as it arrived", async () => {
  const route = await newRoute({ path: "/in", source: "github", provider_secrets: ["github-secret"] });
  const code = editing(`if (request.body.keep) return request;
    console.log("order", request.body.id, process.env.TOKEN);
    request.body = { id: request.body.id, of: context.connection.source.name };
    Object.assign(request, { method: "PUT", path: "/orders", query: "v=2" });
    Object.assign(request.headers, { "X-Team": process.env.TOKEN, "X-AnyHook-Verified": "forged" })`);
  const own = { "X-Team": "own", "X-Kept": "own" };
  const saved = await route.configure({ transform: { code, env: { TOKEN: "a-secret-token" } }, headers: own });
  expect(saved.transform).toEqual({ code, env: { TOKEN: MASK } });
  expect((await route.configure({ transform: saved.transform, timeout_s: 30 })).transform).toEqual(saved.transform);
  const signed = (body, headers = {}) => {
    const signature = `sha256=${createHmac("sha256", "github-secret").update(body).digest("hex")}`;
    return { body, headers: { ...JSON_TYPE, "x-hub-signature-256": signature, "x-kept": "sender", ...headers } };
  };

  const body = '{"id": 1234567890123456789, "email": "ada@example.com"}';
  const made = `{"id":1234567890123456789,"of":"${route.app_slug}"}`;
  const changed = await route.forward(signed(gzipSync(body), { "content-encoding": "gzip" }));
  expect([changed.method, changed.target, `${changed.body}`]).toEqual(["PUT", "/in/orders?v=2", made]);
  expect(changed.headers).toMatchObject({ "x-team": "a-secret-token", "x-kept": "own", "x-anyhook-verified": "true" });
  for (const name of ["x-hub-signature-256", "content-encoding"]) expect(changed.headers).not.toHaveProperty(name);
  expectSignedWith(changed, route.signing_secret);

  const spaced = signed('{ "keep" : true, "n": 1.50 }');
  const kept = await route.forward(spaced);
  expect([`${kept.body}`, kept.headers["x-hub-signature-256"]]).toEqual([
    spaced.body,
    spaced.headers["x-hub-signature-256"],
  ]);

  const { "x-anyhook-event-id": id } = (await route.forward(signed(body))).headers;
  const event = await route.reaches(id, "success");
  expect(event).toMatchObject({ inboundBody: body, outcome: "delivered" });
  expect(attemptsOf(event)).toMatchObject([
    {
      logs: [`order 1234567890123456789 ${MASK}`, expect.stringContaining("x-anyhook-verified")],
      sent: { method: "PUT", path: "/orders", headers: { "x-team": MASK }, body: made, truncated: false },
    },
  ]);
  const monitored = answer(await (await keyOf(route, "monitor")).get(`/events/${id}`)).event;
  expect(attemptsOf(monitored)).toMatchObject([{ logs: [], sent: null }]);
  const { entries } = answer(await route.api.get("/audit?action=destination.update"));
  expect(entries.at(-1).changes.transform).toEqual({ from: null, to: MASK });

  const svix = "function handler(webhook) { webhook.url = webhook.payload.url; return webhook }";
  await route.configure({ transform: { code: svix } });
  const to = (url) => signed(JSON.stringify({ url }));
  expect((await route.forward(to(`${route.receiver.url}/other?a=1`))).target).toBe("/other?a=1");
  const elsewhere = await newReceiver();
  const [refused] = attemptsOf(await attempted(route, acknowledged(await route.ingest(to(elsewhere.url)))));
  expect([refused.error, elsewhere.requests]).toEqual([expect.stringContaining("origin"), []]);
});

test("a skip counts as success, and a failed script spares the breaker and is retried with new code", async () => {
  const route = await newRoute({ scale: true });
  const failing = (word) =>
    handler(`if (request.body === "skip") return null;\nthrow new Error("${word} " + request.body)`);
  await route.configure({ transform: { code: failing("first") }, retry_schedule: ["1h"] });

  const skipped = await route.reaches(await route.send("skip"), "success");
  expect(skipped).toMatchObject({
    outcome: "skipped",
    deliveries: [{ status: "skipped", attempts: [{ skipped: true }] }],
  });
  expect(idsOf(await route.events("outcome=skipped"))).toEqual([skipped.id]);
  expect(await route.events("response_status=none")).toEqual([]);

  const ids = await Promise.all(Array.from({ length: 22 }, () => route.send("private")));
  await until("all to fail", async () => (await route.events("status=retrying")).length === ids.length);
  expect(attemptsOf(await route.event(ids[0]))).toMatchObject([
    { error: expect.stringMatching(/first private.*line 3/), scriptFailed: true, responseStatus: null, sent: null },
  ]);
  expect(JSON.stringify(await (await keyOf(route, "monitor")).get(`/events/${ids[0]}`))).not.toContain("private");
  expect(await healthOf(route)).toMatchObject({ state: "failing", backlog: ids.length });
  expect(route.receiver.requests).toEqual([]);

  await route.configure({ transform: { code: failing("second") } });
  expect(attemptsOf(await attempted(route, ids[0], 2))[1].error).toContain("second");
  await route.configure({ transform: { code: editing('request.body = "mended"') } });
  await until("all to arrive", async () => (await healthOf(route)).backlog === 0);
  expect(route.receiver.requests.map(({ body }) => `${body}`)).toEqual(ids.map(() => "mended"));
  expect(await healthOf(route)).toMatchObject({ state: "healthy" });
});

test("a script that runs away, or a body that is not text, is one failed attempt each", async () => {
  const route = await newRoute({ scale: true });
  const CAUSES = {
    "for (;;) {}": /time limit.*line 2/,
    '"a".repeat(1e6).indexOf("a".repeat(5e5) + "b")': /time limit/,
    "const all = []; for (;;) all.push(new ArrayBuffer(1 << 24))": /memory/,
    "const f = () => [f()]; f()": /nested too deeply/,
    'return { body: "x".repeat(5 << 20) }': /too large|time limit/,
    'for (;;) console.log("x".repeat(100))': /log lines|time limit/,
    'return { body: "", headers: { a: "b\\r\\nc: d" } }': /on one line/,
  };
  const code = `addHandler("transform", (request) => {\n${Object.keys(CAUSES)
    .map((lines, at) => `if (request.body === "${at}") { ${lines} }`)
    .join(" ")}\nreturn request; })`;
  await route.configure({ transform: { code }, retry_schedule: [] });
  const bodies = [...Object.keys(CAUSES).map((_, at) => `${at}`), Buffer.from([0xff, 0xfe])];
  // One at a time, as a host that is ended with several jobs has them all run again.
  for (const [at, cause] of [...Object.values(CAUSES), /not UTF-8/].entries()) {
    const attempts = attemptsOf(await route.reaches(await route.send(bodies[at]), "failed"));
    expect(attempts).toMatchObject([{ error: expect.stringMatching(cause), scriptFailed: true }]);
    expect(JSON.stringify(attempts).length).toBeLessThan(12_000);
  }
  await route.expectDelivered([], { body: "well" });
});

test("a script reaches no network, file or setting, and nothing of another account's script", async () => {
  const [first, second, server] = await Promise.all([newAccount(), newAccount(), newReceiver()]);
  const code = `addHandler("transform", async (request) => {
    const tries = [
      () => fetch("${server.url}"), () => new XMLHttpRequest(), () => new WebSocket("ws://127.0.0.1:${server.port}"),
      () => require("fs"), () => import("node:fs"), () => import("std"), () => import("os"), () => setTimeout(() => {}),
      () => process.binding("fs"), () => console.log.constructor("return process.versions.node")(),
    ];
    const worked = [];
    for (const one of tries) try { await one(); worked.push(String(one)) } catch {}
    request.body = { worked, env: process.env, left: [globalThis.left, {}.left] };
    globalThis.left = Object.prototype.left = process.env.OWN;
    return request;
  })`;
  for (const [account, OWN] of [
    [first, "1"],
    [second, "2"],
  ]) {
    const trial = answer(await account.api.post("/transforms/test", { code, env: { OWN }, request: { body: "" } }));
    expect(JSON.parse(trial.request.body)).toEqual({ worked: [], env: { OWN }, left: [null, null] });
  }
  expect(server.requests).toEqual([]);
});

test("a script is checked when it is saved, and can be tried on a stored event first", async () => {
  const [account, stranger] = await Promise.all([newAccount(), newAccount()]);
  const { api, appPath } = account;
  const add = (transform, client = api) => client.post(`${appPath}/destinations`, { pull: true, transform });
  expectError(await add({ code: "\n\nlet = = 1" }), 400, /transform.code.*SyntaxError.*line 3/);
  expectError(
    await api.patch(appPath, { destinations: [{ pull: true, transform: { code: "1" } }] }),
    400,
    /no handler/,
  );
  expectError(await add({ code: editing(" ".repeat(512 * 1024)) }), 400, /512 KiB/);
  expectError(await add({ code: editing(""), env: { A: MASK } }), 400, /transform.env.A/);
  expectError(await add({ code: editing("") }, await keyOf(account, "operate")), 403, /configure/);
  expect((await account.app()).destinations).toEqual([]);

  const event_id = await account.send('{"n":1}', { ...JSON_TYPE, "x-api-key": "the sender's" });
  const tried = async (code, fields = { event_id }) => answer(await api.post("/transforms/test", { code, ...fields }));
  expect(await tried(editing('console.log(request.headers["x-api-key"]); request.body.n += 1'))).toMatchObject({
    ...{ request: { method: "POST", headers: JSON_TYPE, body: '{"n":2}' }, changed: true },
    ...{ skipped: false, logs: [MASK], error: null },
  });
  expect(await tried(editing(""))).toMatchObject({ request: { body: '{"n":1}' }, changed: false });
  expect(await tried(handler("return null"))).toMatchObject({ request: null, skipped: true, error: null });
  expect(await tried(handler("nope()"))).toMatchObject({
    request: null,
    error: expect.stringContaining("nope"),
    line: 2,
  });

  const { added } = answer(await add({ code: editing(""), env: { A: "stored value" } }), 201);
  const request = { headers: { "Content-Type": "application/json" }, body: "[1]", query: "?a=b" };
  const withStored = { request, env: { A: MASK }, destination_id: added.id };
  const code = editing("request.body.push(request.parsed_query.a, process.env.A.length, process.env.A)");
  expect((await tried(code, withStored)).request.body).toBe(`[1,"b",12,"${MASK}"]`);
  expectError(await stranger.api.post("/transforms/test", { code, ...withStored }), 404);
  expectError(await stranger.api.post("/transforms/test", { code, event_id }), 404);
  expectError(await api.post("/transforms/test", { code }), 400, /event_id or request/);
});

test("a pull destination hands out what its script returns, and keeps the log with the result", async () => {
  const account = await newAccount();
  const code = editing('if (request.body === "skip") return null; console.log("seen"); request.body += "!"');
  const { added, signing_secret } = await account.addDestination({ pull: true, transform: { code } });
  const path = `${account.appPath}/destinations/${added.id}`;
  const skippedId = await account.send("skip");
  const ids = await Promise.all(Array.from({ length: 27 }, () => account.send("take")));

  const pulled = [];
  await until("every delivery", async () => {
    pulled.push(...answer(await account.api.post(`${path}/pull`, { limit: 50 })).deliveries);
    return pulled.length >= ids.length;
  });
  expect(pulled.map(({ event_id, attempt }) => [event_id, attempt]).sort()).toEqual(ids.map((id) => [id, 1]).sort());
  const [{ lease, headers, body_base64, event_id }] = pulled;
  expect(atob(body_base64)).toBe("take!");
  expectSignedWith({ headers: Object.fromEntries(new Headers(headers)), body: "take!" }, signing_secret);
  answer(await account.api.post(`${path}/results`, { lease, response_status: 200 }));
  expect(attemptsOf(await account.event(event_id))).toMatchObject([{ logs: ["seen"], sent: { body: "take!" } }]);
  expect(await account.event(skippedId)).toMatchObject({ status: "success", outcome: "skipped" });
});
