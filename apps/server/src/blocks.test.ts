import { healthFigures, openBlock } from "@anyhook/core";
import { beginBlock } from "@anyhook/db";
import { behindNeon, openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, apiClient, quickstart, startReceiver, until } from "@anyhook/testkit";
import { afterAll, beforeAll, beforeEach, describe, expect, inject, onTestFinished, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const [OLD, NEW] = ["old", "new"].map((fill) => Buffer.alloc(32, fill).toString("base64"));
const START_MS = Date.parse("2026-08-03T00:00:00Z");
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const postgresUrl = inject("postgresUrl");

/** A real bucket is in the contract suite. This one lets a test act between two calls. */
function memoryBucket() {
  const bucket = { objects: new Map(), calls: [], before: async (_call) => {} };
  const call = (name, act) => async (_, key, content) => {
    bucket.calls.push(name);
    await bucket.before(name, key);
    return act(key, content);
  };
  return Object.assign(bucket, {
    put: call("put", (key, content) => void bucket.objects.set(key, content)),
    get: call("get", (key) => bucket.objects.get(key) ?? null),
    delete: call("delete", (keys) => keys.map((key) => bucket.objects.delete(key))),
  });
}
/** Holds up the bucket's next call of this name, until the function that this resolves to is called. */
const holdUp = (bucket, name) =>
  new Promise((reached) => {
    bucket.before = async (call) => {
      if (call !== name) return;
      bucket.before = async () => {};
      await new Promise(reached);
    };
  });
const away = () => Promise.reject(new Error("away"));

describe("blocks", () => {
  let driver = null;
  beforeAll(async () => {
    driver = await (postgresUrl ? openMigrated(postgresUrl).then(behindNeon) : openMigrated(undefined));
  });
  afterAll(() => driver.close());
  beforeEach(() =>
    driver.query(
      "truncate tenants, destinations, events, payloads, blocks, deliveries, waiting, attempts, jobs, audit_entries, audit_chains, sealing_keys cascade",
    ),
  );
  const valuesOf = async (text, params = []) => (await driver.query(text, params)).rows.flat();

  async function startRelay(bucket, env = {}, atMs = START_MS) {
    const relay = await startClockedRelay(driver, atMs, { ANYHOOK_ENCRYPTION_KEY: OLD, ...env }, bucket);
    onTestFinished(relay.close);
    return relay;
  }

  async function start(bucket = undefined, env = {}) {
    const [relay, receiver] = [await startRelay(bucket, env), await startReceiver()];
    onTestFinished(receiver.close);
    const account = await quickstart(relay.url, { destination_url: receiver.url }, ADMIN_TOKEN);
    const target = account.inbound_url.slice(`${relay.url}/in`.length);
    async function post(text) {
      const headers = new Map([["idempotency-key", text]]);
      const body = () => new Response(text).body;
      const answer = await relay.ingest({ method: "POST", target, headers, peerAddress: "192.0.2.1", body });
      return new Headers(answer.headers).get("x-anyhook-event-id");
    }
    return {
      ...{ relay, receiver, ...account, path: `/apps/${account.app_slug}` },
      /** These share a commit. */
      async sendTogether(...texts) {
        const ids = await Promise.all(texts.map(post));
        await relay.idle();
        return ids;
      },
      pass: (ms) => relay.goTo(relay.now() + ms),
      read: async (id) => (await account.api.get(`/events/${id}/body`)).body,
      /** Every request that any block holds, whether an event names it or not. */
      async held() {
        const { rows } = await driver.query("select id, tenant_id, sealed from blocks order by id");
        expect(rows.map(([id]) => id)).toEqual(expect.arrayContaining([...(bucket?.objects.keys() ?? [])]));
        const requests = rows.flatMap(([id, tenantId, sealed]) => [
          ...openBlock(relay.core.keyring, { id, tenantId }, sealed ?? bucket.objects.get(id)).values(),
        ]);
        return requests.map((request) => request.toString().split("}").at(-1)).sort();
      },
    };
  }

  test("events that share a commit share a block, and a retry sends each its own bytes", async () => {
    const { receiver, sendTogether, pass, read, held } = await start();
    receiver.respond = () => 500;
    const ids = await sendTogether("ann", "bob", "cy");
    expect([await held(), await valuesOf("select count(*)::int from payloads")]).toEqual([["ann", "bob", "cy"], [0]]);
    expect(await Promise.all(ids.map(read))).toEqual(["ann", "bob", "cy"]);

    receiver.respond = () => 200;
    await pass(HOUR);
    const retries = receiver.requests.slice(3).map(({ headers, body }) => [headers["x-anyhook-event-id"], `${body}`]);
    expect(retries.sort()).toEqual(ids.map((id, index) => [id, ["ann", "bob", "cy"][index]]));
  });

  test("the copy that a duplicate leaves in a block is gone before an erasure is done", async () => {
    const { relay, api, path, sendTogether, held } = await start();
    const [ann] = await sendTogether("ann");
    expect(await sendTogether("ann", "bob")).toEqual([ann, expect.any(String)]);
    expect(await held()).toEqual(["ann", "bob"]);
    const { job } = (await api.post(`${path}/erase`, { ids: [ann] })).body;
    await relay.idle();
    expect((await api.get(`/jobs/${job.id}`)).body.job).toMatchObject({ status: "done", result: { erased: 1 } });
    expect(await held()).toEqual(["bob"]);
  });

  test.for([
    ["packed", () => undefined],
    ["archived", memoryBucket],
  ])("a day after they end, requests are %s together, and can be read, erased and expired", async ([stage, make]) => {
    const { relay, api, path, receiver, sendTogether, pass, read, held } = await start(make());
    const [[ann], [bob, cy]] = [await sendTogether("ann"), await sendTogether("bob", "cy")];
    receiver.respond = ({ body }, response) =>
      `${body}` === "late" ? void response.writeHead(503, { "retry-after": "86400" }).end() : 200;
    const [dee, late] = await sendTogether("dee", "late");
    const stagesOf = (...ids) =>
      valuesOf("select stage from events e left join blocks b on b.id = block_id where e.id = any($1) order by e.id", [
        ids,
      ]);
    await pass(23 * HOUR);
    expect(await stagesOf(ann, bob)).toEqual([null, "committed"]);

    receiver.respond = () => 200;
    await pass(2 * HOUR);
    await pass(MINUTE);
    expect(await stagesOf(ann, bob, cy, dee, late)).toEqual([stage, stage, stage, stage, "committed"]);
    expect(await valuesOf("select cardinality(event_ids) from blocks order by 1")).toEqual([1, 4]);
    expect(await held()).toEqual(["ann", "bob", "cy", "dee", "late"]);
    expect((await api.get("/events?q=cy")).body.events.map(({ id }) => id)).toEqual([cy]);

    expect((await api.delete(`/events/${bob}`)).status).toBe(204);
    expect(await held()).toEqual(["ann", "cy", "dee", "late"]);
    await api.post(`/events/${cy}/replay`);
    await relay.idle();
    expect([`${receiver.requests.at(-1).body}`, await read(ann)]).toEqual(["cy", "ann"]);

    await api.patch(path, { retention_days: 2 });
    await pass(DAY);
    await pass(MINUTE);
    expect([await held(), await stagesOf(late)]).toEqual([["cy", "late"], [stage]]);
    await api.delete(path);
    await relay.idle();
    expect([await held(), relay.errors]).toEqual([[], []]);
  });

  test("a bucket that is added later takes the blocks that were packed without it", async () => {
    const { relay, api_key, sendTogether, pass } = await start();
    const [ann] = await sendTogether("ann", "bob");
    await pass(2 * DAY);
    const bucket = memoryBucket();
    const later = await startRelay(bucket, {}, relay.now());
    await later.goTo(relay.now() + 2 * HOUR);
    expect([await valuesOf("select sealed from blocks"), bucket.objects.size]).toEqual([[null], 1]);

    bucket.calls.length = 0;
    expect((await apiClient(later.url, api_key).get(`/events/${ann}/body`)).body).toBe("ann");
    expect(bucket.calls).toEqual(["get"]);
    const without = await apiClient(relay.url, api_key).get(`/events/${ann}/body`);
    expect(without).toMatchObject({ status: 503, body: { detail: expect.stringContaining("ANYHOOK_BUCKET_URL") } });
  });

  test("while the bucket is away, nothing claims success, no attempt is spent, and all is finished later", async () => {
    const bucket = memoryBucket();
    const { relay, api, path, receiver, sendTogether, pass, held } = await start(bucket);
    const [ann, bob, cy] = await sendTogether("ann", "bob", "cy");
    await pass(2 * DAY);
    bucket.before = away;

    for (const route of [`/events/${ann}/body`, "/events?q=ann"]) expect((await api.get(route)).status).toBe(503);
    expect((await api.delete(`/events/${bob}`)).body.detail).toMatch(/erased.*could not be removed/);
    const { job } = (await api.post(`${path}/erase`, { ids: [cy] })).body;
    const statusOfJob = async () => (await api.get(`/jobs/${job.id}`)).body.job.status;
    await api.post(`${path}/replay`, { ids: [ann] });
    await sendTogether("dee", "eve");
    for (let tries = 0; tries < 11; tries++) await pass(MINUTE);
    expect([await statusOfJob(), receiver.requests.length]).toEqual(["running", 5]);

    bucket.before = async () => {};
    await pass(10 * MINUTE);
    expect([await statusOfJob(), `${receiver.requests.at(-1).body}`]).toEqual(["done", "ann"]);
    expect(await held()).toEqual(["ann", "dee", "eve"]);
    expect(new Set(relay.errors.map(({ fault }) => fault.name))).toEqual(new Set(["BucketError"]));
  });

  test.for([
    ["answers a write and does not keep it", (bucket) => bucket.objects.clear()],
    ["goes away after a write", away],
  ])("requests stay in the database if the bucket %s, and nothing is left behind", async ([, afterPut]) => {
    const bucket = memoryBucket();
    const { sendTogether, pass, read, held } = await start(bucket);
    const [ann] = await sendTogether("ann", "bob");
    bucket.before = async (call) => call === "get" && afterPut(bucket);
    await pass(2 * DAY);
    expect(await read(ann)).toBe("ann");

    bucket.before = async () => {};
    await pass(2 * HOUR);
    expect([await held(), await valuesOf("select stage from blocks")]).toEqual([["ann", "bob"], ["archived"]]);
  });

  test("an event that is erased while its block is on the way to the bucket is out of it by the 204", async () => {
    const bucket = memoryBucket();
    const { api, sendTogether, pass, held } = await start(bucket);
    const [ann] = await sendTogether("ann", "bob");
    const [writing, packed] = [holdUp(bucket, "put"), pass(2 * DAY)];
    const letGo = await writing;
    const erased = api.delete(`/events/${ann}`);
    await until("the event to go", async () => (await api.get(`/events/${ann}`)).status === 404);
    letGo();
    expect([(await erased).status, await held()]).toEqual([204, ["bob"]]);
    await packed;
  });

  test("an erasure does not answer 204 while a write that failed has left its event in the bucket", async () => {
    const bucket = memoryBucket();
    const { relay, api, sendTogether, pass, held } = await start(bucket);
    const [ann, bob] = await sendTogether("ann", "bob", "cy");
    bucket.before = async (call) => call !== "put" && away();
    await pass(2 * DAY);
    relay.setClock(relay.now() + MINUTE);
    expect((await api.delete(`/events/${ann}`)).status).toBe(503);
    bucket.before = async () => {};
    expect([(await api.delete(`/events/${bob}`)).status, await held()]).toEqual([204, ["cy"]]);
  });

  test("no block is begun for an event that was erased after it was read", async () => {
    const { relay, api, sendTogether } = await start();
    const eventIds = await sendTogether("ann", "bob");
    const [[tenantId, appId]] = (await driver.query("select tenant_id, app_id from blocks")).rows;
    await api.delete(`/events/${eventIds[0]}`);
    const block = { id: eventIds[0], tenantId, appId, stage: "archived", eventIds, plainBytes: 1, keyId: "" };
    expect(await beginBlock(relay.core.db, block, MINUTE)).toBe(false);
    expect(await valuesOf("select stage from blocks")).toEqual(["committed"]);
  });

  test("a write that outlasts its lease does not bring back a block that was removed meanwhile", async () => {
    const bucket = memoryBucket();
    const { relay, api, sendTogether, pass } = await start(bucket);
    const [ann, bob] = await sendTogether("ann", "bob");
    await pass(2 * DAY);
    const [writing, slow] = [holdUp(bucket, "put"), api.delete(`/events/${ann}`)];
    const letGo = await writing;
    relay.setClock(relay.now() + MINUTE);
    expect([(await api.delete(`/events/${bob}`)).status, bucket.objects.size]).toEqual([204, 0]);
    letGo();
    await until("the late object's row", async () => (await valuesOf("select id from blocks")).length > 0);
    await pass(MINUTE);
    expect([(await slow).status, bucket.objects.size]).toEqual([204, 0]);
  });

  test("while the bucket is away, stale blocks in the database are rewritten, and a refused replay is not counted", async () => {
    const bucket = memoryBucket();
    const { api, path, receiver, sendTogether, pass } = await start(bucket);
    const [ann] = await sendTogether("ann", "bob");
    await pass(2 * DAY);
    bucket.before = away;
    await sendTogether("cy");
    await pass(2 * DAY);
    for (let block = 0; block < 12; block++) await sendTogether("cy", `new ${block}`);
    const countStale = () =>
      valuesOf("select count(*)::int from blocks where stage = 'committed' and stale_since is not null");
    expect(await countStale()).toEqual([12]);
    await pass(5000);
    expect(await countStale()).toEqual([0]);

    await api.patch(path, { destinations: [{ url: receiver.url, event_types: ["paid"] }] });
    expect((await api.post(`/events/${ann}/replay`)).status).toBe(503);
    expect(JSON.stringify((await api.get("/usage")).body)).toContain('"replayed_today":0');
  });

  test("an object that always fails shows in the metrics, and other bodies are still moved", async () => {
    const bucket = memoryBucket();
    const { relay, api, sendTogether, pass } = await start(bucket);
    const isFailing = async () => (await healthFigures(relay.core)).database.isArchivingFailing;
    const [ann] = await sendTogether("ann", "bob");
    await pass(2 * DAY);
    expect(await isFailing()).toBe(false);

    const [broken] = bucket.objects.keys();
    bucket.before = async (_call, key) => key === broken && away();
    expect((await api.delete(`/events/${ann}`)).status).toBe(503);
    await sendTogether("cy", "dee");
    await pass(2 * DAY);
    expect(await isFailing()).toBe(true);
    await pass(MINUTE);
    expect(await valuesOf("select stage from blocks")).toEqual(["archived", "archived"]);
    expect(await isFailing()).toBe(false);
  });

  test("a damaged block holds up no other, and an erasure in it says that its bytes remain", async () => {
    const { relay, api, path, sendTogether, pass } = await start();
    const [ann] = await sendTogether("ann", "bob");
    await driver.query("update blocks set sealed = sealed || '\\x00'");
    await sendTogether("cy", "dee");
    const { job } = (await api.post(`${path}/erase`, { ids: [ann] })).body;
    await pass(2 * DAY);
    expect((await api.get(`/jobs/${job.id}`)).body.job).toMatchObject({
      status: "failed",
      error: expect.stringContaining("bytes remain"),
    });
    expect(await valuesOf("select stage from blocks order by id")).toEqual(["committed", "packed"]);
    expect(relay.errors[0]).toMatchObject({ cause: "it is damaged" });
  });

  test("resealing reaches blocks in the database and in the bucket", async () => {
    const bucket = memoryBucket();
    const { relay, api_key, sendTogether, pass } = await start(bucket);
    const ids = await sendTogether("old", "older");
    await pass(2 * DAY);
    for (let block = 0; block < 7; block++) ids.push(...(await sendTogether(`a${block}`, `b${block}`)));

    const during = await startRelay(bucket, { ANYHOOK_ENCRYPTION_KEY: `${NEW},${OLD}` }, relay.now());
    let step = { state: "running" };
    while (step.state === "running") {
      step = (await apiClient(during.url, ADMIN_TOKEN).post("/admin/reseal", { cursor: step.cursor })).body;
    }
    expect(step.state).toBe("done");
    const after = apiClient((await startRelay(bucket, { ANYHOOK_ENCRYPTION_KEY: NEW }, relay.now())).url, api_key);
    for (const id of ids) expect((await after.get(`/events/${id}/body`)).status).toBe(200);
  });

  test("no block is written for a day after an upgrade, and the release before never leases an event in one", async () => {
    await driver.query("insert into heartbeats values ('upgraded to blocks', $1)", [new Date(START_MS)]);
    onTestFinished(() => driver.query("truncate heartbeats"));
    const { relay, receiver, sendTogether, held } = await start();
    receiver.respond = () => 500;
    const early = await sendTogether("ann", "bob");
    relay.setClock(START_MS + DAY);
    await sendTogether("cy", "dee");
    await sendTogether("alone");
    expect(await held()).toEqual(["cy", "dee"]);

    const leased = await valuesOf(
      `select event_id from claim(array(select id from destinations), '{9}', '{9999}', 9, 9999, null, false, false, '{}', 1, 2, $1)`,
      [new Date(START_MS + 2 * DAY)],
    );
    expect(leased.sort()).toEqual(early);
    // It reads deliveries only from their own table.
    expect(await valuesOf("select event_id from deliveries order by 1")).toEqual(early);
  });

  test("ANYHOOK_RETENTION_DAYS replaces the scale plan's period", async () => {
    const { api, path, sendTogether, pass, read } = await start(undefined, { ANYHOOK_RETENTION_DAYS: "400" });
    const [ann] = await sendTogether("ann");
    expect((await api.get("/usage")).body.limits.retention_days).toBe(400);
    expect((await api.patch(path, { retention_days: 401 })).body.detail).toContain("at most 400");
    await pass(399 * DAY);
    expect(await read(ann)).toBe("ann");
    await pass(2 * DAY);
    expect(await read(ann)).toMatchObject({ error: "not_found" });
  });
});
