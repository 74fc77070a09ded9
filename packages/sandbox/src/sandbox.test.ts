import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { WARM_UP } from "./job.ts";
import { Sandbox } from "./sandbox.ts";

const wasm = readFileSync(createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
const sandbox = new Sandbox(await WebAssembly.compile(wasm));

const JSON_TYPE = { "content-type": "application/json" };
const FORM_TYPE = { "content-type": "application/x-www-form-urlencoded" };
const REQUEST = { method: "POST", url: "https://shop.test/in", path: "", query: "", headers: JSON_TYPE, body: "{}" };
const context = { eventId: "e", eventType: "paid", appSlug: "shop", destinationId: "d", destinationName: "billing" };

const run = (code, request = {}, env = undefined, accountId = "a") =>
  sandbox.run({ accountId, script: { code, env }, input: { request: { ...REQUEST, ...request }, context } });
const handler = (lines) => `addHandler("transform", (request, context) => {\n${lines}\n});`;
const editing = (lines) => handler(`${lines}; return request;`);

async function returned(...given) {
  const result = await run(...given);
  expect(result, result.error).toMatchObject({ ended: "returned" });
  return result.request;
}

test("the job that warms a new host goes through a whole run", async () => {
  expect(await sandbox.run(WARM_UP)).toMatchObject({ request: { body: '{"list":[1],"text":"1"}' } });
});

test("a script in Hookdeck's form gets the request, its variables and its connection", async () => {
  const code =
    editing(`request.body = [request.body, request.parsed_query.a, request.path, process.env.A, context.env.A,
    context.connection.source.name, context.connection.destination.name]; request.parsed_query.b = "x y"`);
  const { body, query } = await returned(code, { body: '{"n":1}', path: "/p", query: "a=1&a=2" }, { A: "é\0" });
  expect(JSON.parse(body)).toEqual([{ n: 1 }, ["1", "2"], "/p", "é\0", "é\0", "shop", "billing"]);
  expect(query).toBe("a=1&a=2&b=x+y");
  expect(await run(handler('$transform.fail("no")'))).toMatchObject({ error: expect.stringContaining("no"), line: 2 });
  expect(await run(handler("return null"))).toMatchObject({ ended: "skipped" });
  const later = 'addHandler("transform", async (request) => ({ ...request, body: await "later" }))';
  expect(await returned(later)).toMatchObject({ body: "later" });
});

test("a script in Svix's form gets the webhook, and may cancel it", async () => {
  const code = `function handler(webhook) {
    const { headers, rawPayload } = webhook.transformationsParams;
    if (webhook.payload.stop) webhook.cancel = true;
    webhook.payload = [webhook.payload, webhook.eventType, webhook.env.A, headers["svix-ingest-query"], rawPayload];
    return { ...webhook, method: "PUT", url: webhook.url + "/v2", headers: { "X-New": 1 } };
  }`;
  expect(await returned(code, { body: '{"n":1}', query: "q=1" }, { A: "b" })).toMatchObject({
    method: "PUT",
    url: "https://shop.test/in/v2",
    headers: { ...JSON_TYPE, "x-new": "1" },
    body: '[{"n":1},"paid","b","q=1",null]',
  });
  const xml = { headers: { "content-type": "text/xml" }, body: "<a/>" };
  expect(await returned(code, xml)).toMatchObject({ headers: JSON_TYPE, body: '[{},"paid",null,null,"<a/>"]' });
  expect(await returned("const handler = (webhook) => webhook", xml)).toMatchObject({ ...xml, body: null });
  expect(await run("function handler(webhook) { webhook.headers.a = 1; return webhook }", xml)).toMatchObject({
    request: { headers: { a: "1" } },
    logs: [expect.stringContaining("payload is empty")],
  });
  expect(await run(code, { body: '{"stop":true}' })).toMatchObject({ ended: "skipped" });
});

test.each([
  ["keys in another order", JSON_TYPE, '{ "a": 1.0, "b": -0 }', "request.body = { b: 0, a: 1 }", null],
  ["a number past the largest", JSON_TYPE, "[1e400]", "request.body.push(1e100)", "[1e400,1e+100]"],
  ["a form left alone", FORM_TYPE, "a=%31&b", "", null],
  ["a form with a new field", FORM_TYPE, "a=1&a=2", 'request.body.b = "ü &"', "a=1&a=2&b=%C3%BC+%26"],
  ["a form to JSON", FORM_TYPE, "a=1", 'request.headers["Content-Type"] = "application/json"', '{"a":"1"}'],
  ["JSON from curl -d", FORM_TYPE, '{"a":1}', "request.body.a += 1", '{"a":2}'],
  ["text", { "content-type": "text/plain" }, '{"a":\0😀', 'request.body += "!"', '{"a":\0😀!'],
  ["no body", JSON_TYPE, "{}", "request.body = null", ""],
])("%s", async (_, headers, body, edit, expected) => {
  expect((await returned(editing(edit), { headers, body })).body).toBe(expected);
});

test("long numbers keep every digit, wherever a script moves them", async () => {
  const near = fc.bigInt(0n, 600n).map((step) => 1234567890123456000n + step);
  const any = fc.bigInt(-(10n ** 40n), 10n ** 40n);
  const round = fc.integer({ min: 0, max: 400 }).map((zeros) => 10n ** BigInt(zeros));
  const fraction = fc.bigInt(0n, 99n).map((step) => `0.1234567890123456${step}1`);
  const code = editing(`const { ids, text } = JSON.parse(JSON.stringify(request.body));
    request.body = { text, moved: ids.reverse(), said: ids.map((id) => "id " + id), distinct: new Set(ids).size }`);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(near, any, round, fraction).map(String)), near, async (ids, other) => {
      const text = `${Number(other)}`;
      const { body } = await returned(code, { body: `{"ids":[${ids}],"text":"${text}"}` });
      const said = JSON.stringify(ids.reverse().map((id) => `id ${id}`));
      expect(body).toBe(`{"text":"${text}","moved":[${ids}],"said":${said},"distinct":${new Set(ids).size}}`);
    }),
    { seed: 17, numRuns: 150 },
  );
});

test.each([
  '"v1." + id',
  'id + "." + other',
  '"" + id + other',
  'encodeURIComponent("order " + id)',
  "BigInt(id).toString()",
])("a long id keeps every digit in %s", async (text) => {
  const [id, other] = ["1234567890123456789", "1234567890123456790"];
  const code = editing(`const { id, other } = request.body; request.body = ${text}`);
  const { body } = await returned(code, { body: `{"id":${id},"other":${other}}` });
  expect(body).toBe(new Function("id", "other", `return ${text}`)(id, other));
});

test.each([
  [JSON_TYPE, JSON.stringify({ message: '{"id":1234567890123456789}' }), "request.body.message"],
  [FORM_TYPE, "payload=%7B%22id%22%3A1234567890123456789%7D", "request.body.payload"],
  [{ "content-type": "text/plain" }, '{"id":1234567890123456789}', "request.body"],
])("a long id keeps every digit in JSON that the script parses itself, from %j", async (headers, body, text) => {
  const code = handler(`return { headers: {}, body: [JSON.parse(${text}, (key, value) => value.id ?? value)] }`);
  expect((await returned(code, { headers, body })).body).toBe("[1234567890123456789]");
});

test("an amount with 18 decimals keeps them, and an ordinary one that is spelled at length keeps its value", async () => {
  const body = "[1.000000000000000001,19.989999999999998,0.100000000000000005551,2.500000000000000000]";
  const made = await returned(editing("request.body.push(request.body[2] === 0.1)"), { body });
  expect(made.body).toBe("[1.000000000000000001,19.99,0.1,2.5,true]");
});

test("any JSON that a script leaves alone is unchanged, and is kept whole beside a change", async () => {
  await fc.assert(
    fc.asyncProperty(fc.json({ stringUnit: "binary" }), async (body) => {
      expect((await returned(editing(""), { body })).body).toBeNull();
      const wrapped = await returned(editing("request.body = [request.body]"), { body });
      expect(JSON.stringify(JSON.parse(wrapped.body))).toBe(JSON.stringify([JSON.parse(body)]));
    }),
    { seed: 17, numRuns: 150 },
  );
});

test("a run starts with only the language and its few helpers, and with nothing that an earlier run left", async () => {
  const code = editing(`request.body = [typeof left, {}.left, [].left, Math.random(), Object.keys(globalThis)];
    globalThis.left = Object.prototype.left = 1`);
  const runs = [];
  for (const accountId of ["a", "a", "b"]) runs.push(JSON.parse((await returned(code, {}, {}, accountId)).body));
  const globals = ["console", "addHandler", "$transform", "process"];
  expect(runs).toEqual(Array(3).fill(["undefined", null, null, expect.any(Number), globals]));
  expect(new Set(runs.map((seen) => seen[3])).size).toBe(3);
});

test.each([
  ["let a = ;", /SyntaxError/, 2],
  ['JSON.parse("[1234567890123456789")', /SyntaxError/, 2],
  ["request.body.a.b", /TypeError/, 2],
  ["throw { code: 7 }", /"code":7/, null],
  ["", /returned nothing/, null],
  ["return 1", /must return the request/, null],
  ["return { text: 1 }", /has no body/, null],
  ["return new Promise(() => {})", /never settles/, null],
  ["request.body = request; return request", /circular/, null],
  ["const f = () => [f()]; f()", /nested too deeply/, 2],
  ['JSON.parse("[".repeat(1e6))', /nested too deeply/],
  ["const all = []; for (;;) all.push(new ArrayBuffer(1 << 20))", /out of memory/],
  ['request.body = "x".repeat(5 << 20); return request', /too large/, null],
  ['for (;;) try { console.log("x") } catch {}', /log lines/, 2],
])("%s fails with its cause, and the next script runs", async (lines, error, ...line) => {
  // With the clock stopped, a slow machine cannot make any of these a matter of time.
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const result = await run(handler(lines));
  expect(result).toMatchObject({ ended: "failed", error: expect.stringMatching(error) });
  if (line.length > 0) expect(result.line).toBe(line[0]);
  expect(result.logs.length).toBeLessThanOrEqual(101);
  expect(await returned(editing(""))).toMatchObject({ body: null });
});

test("a loop ends even where the clock stands still, as on Cloudflare", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  expect(await run(handler('console.warn("before", { a: 1 });\nfor (;;) {}'))).toMatchObject({
    error: expect.stringContaining("time limit"),
    logs: ['warn: before {"a":1}'],
  });
});

test.each([
  [900, 3000, "skipped"],
  [1100, 3000, "failed"],
  [900, 5000, "failed"],
])("a script that has had %i ms of a core in %i ms has %s", async (processorMs, elapsedMs, ended) => {
  const code = handler("return null");
  // A new engine reads the clock too, so one is started first.
  await run(code);
  const now = vi.spyOn(Date, "now").mockReturnValue(elapsedMs).mockReturnValueOnce(0).mockReturnValueOnce(0);
  onTestFinished(() => now.mockRestore());
  expect(await sandbox.run({ ...WARM_UP, script: { code } }, () => processorMs)).toMatchObject({ ended });
});

test("members that are parsed only when they are read behave as plain ones do", async () => {
  const key = fc.constantFrom("a", "b", "0", "é😀", "toJSON");
  const edit = fc
    .tuple(fc.nat(6), key.map(JSON.stringify), key.map(JSON.stringify))
    .map(
      ([which, one, other]) =>
        [
          `delete body[${one}]`,
          `body[${one}] = body[${other}]`,
          `body[${one}] = { was: typeof body[${one}] }`,
          `if (body[${one}] instanceof Object) body[${one}].added = 1`,
          `body[${one}] = undefined`,
          "body = { ...body }",
          "body = Object.create(body)",
        ][which],
    );
  const value = fc.constantFrom(1, null, "😀", [], ["é😀"], { n: { m: 1 } });
  await fc.assert(
    fc.asyncProperty(fc.dictionary(key, value), fc.array(edit, { maxLength: 4 }), async (given, edits) => {
      const body = JSON.stringify(given);
      const expected = JSON.stringify(new Function("body", `${edits.join(";")}; return body`)(JSON.parse(body)));
      const made = await returned(handler(`let { body } = request; ${edits.join(";")}; return { body }`), { body });
      expect(JSON.parse(made.body ?? body)).toEqual(JSON.parse(expected));
    }),
    { seed: 17, numRuns: 60 },
  );
});
