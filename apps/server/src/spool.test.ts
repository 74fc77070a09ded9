import { createHmac } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseError } from "@anyhook/db";
import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, apiClient, quickstart, startReceiver, temporaryDirectory } from "@anyhook/testkit";
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const START_MS = Date.parse("2026-08-03T00:00:00Z");
let driver = null;
beforeAll(async () => {
  driver = await openMigrated(inject("postgresUrl"));
});
afterAll(() => driver.close());

const signedWith = (secret, body) => ({
  "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`,
});

/** A spooling relay whose database can be taken away, beside one that keeps it and tells the first nothing. */
async function newOutage(fields = {}, env = {}, token = ADMIN_TOKEN) {
  const directory = temporaryDirectory();
  const faults = {
    up: (run) => run(),
    away: () => Promise.reject(new DatabaseError("connection refused", "ECONNREFUSED")),
    losingAnswers: (run) => run().then(faults.away),
    hanging: (run) => new Promise((resolve) => hung.push(() => resolve(run()))),
  };
  const hung = [];
  let fault = "up";
  const faulty = { query: (...args) => faults[fault](() => driver.query(...args)) };
  const relay = await startClockedRelay(faulty, START_MS, { ANYHOOK_DATA_DIR: directory, ...env });
  const other = await startClockedRelay(driver, START_MS);
  const receiver = await startReceiver();
  const account = await quickstart(
    relay.url,
    { name: "webhooks", destination_url: receiver.url, ...fields },
    token ?? undefined,
  );
  const api = apiClient(other.url, account.api_key);
  onTestFinished(async () => {
    await api.delete("/account");
    await Promise.all([relay.close(), other.close(), receiver.close()]);
    rmSync(directory, { recursive: true });
  });
  return {
    ...{ relay, account, api, receiver },
    folder: (name) => join(directory, "spool", name),
    post: (body, headers, url = account.inbound_url) => fetch(url, { method: "POST", body, headers }),
    arrived: () => receiver.requests.map(({ body }) => body.toString()),
    event: async (id) => (await api.get(`/events/${id}`)).body.event,
    databaseIs(state) {
      fault = state;
    },
    async pass(ms) {
      const before = fault;
      fault = "up";
      for (const each of [relay, other]) await each.goTo(each.now() + ms);
      fault = before;
    },
    async recover() {
      fault = "up";
      for (const run of hung.splice(0)) run();
      await relay.keepSpool();
    },
  };
}

test("an app that has had no event is found after a restart, and its event keeps its id and time", async () => {
  const { relay, account, databaseIs, pass, recover, event, arrived, folder, receiver } = await newOutage();
  databaseIs("away");
  await relay.restart();
  const id = await account.send("a card number");
  expect(await relay.spoolDepth()).toMatchObject({ events: 1, oldestAtMs: START_MS, setAside: 0 });
  for (const name of ["events", "routes"]) {
    const content = readFileSync(join(folder(name), readdirSync(folder(name))[0]), "latin1");
    const readable = content + Buffer.from(content.slice(76), "base64").toString("latin1");
    for (const secret of ["a card number", receiver.url, "webhooks"]) expect(readable).not.toContain(secret);
  }

  await pass(60_000);
  await recover();
  expect(await event(id)).toMatchObject({ status: "success", receivedAt: new Date(START_MS).toISOString() });
  expect(arrived()).toEqual(["a card number"]);
  expect(await relay.spoolDepth()).toEqual({ events: 0, bytes: 0, oldestAtMs: null, setAside: 0 });
});

test.for(["hanging", "losingAnswers"])("with a database that is %s, each event is delivered once", async (state) => {
  const { account, databaseIs, recover, arrived, pass } = await newOutage({}, { ANYHOOK_SPOOL_AFTER: "100ms" });
  await account.send("before");
  await pass(1);
  await recover();
  databaseIs(state);
  await Promise.all(["a", "b", "c"].map((body) => account.send(body)));
  await recover();
  // Past the lease of a delivery whose write was never answered.
  await pass(100_000);
  expect(arrived().sort()).toEqual(["a", "b", "before", "c"]);
});

test("draining twice, and a sender's repeats, deliver once and in order", async () => {
  const { account, api, databaseIs, recover, arrived, folder } = await newOutage();
  const [destination] = (await api.get("/apps/webhooks")).body.app.destinations;
  await api.patch(`/apps/webhooks/destinations/${destination.id}`, { order_key: "*" });
  const send = (body) => account.send(body, { "idempotency-key": body });
  await send("1");
  await recover();
  databaseIs("away");
  for (const body of ["1", "2", "3", "2", "4"]) await send(body);
  cpSync(folder("events"), folder("copy"), { recursive: true });
  await recover();
  cpSync(folder("copy"), folder("events"), { recursive: true });
  await recover();
  expect(arrived()).toEqual(["1", "2", "3", "4"]);
  expect((await api.get("/usage")).body.events_this_month).toBe(4);
});

test("batches are split as they drain, in order, and once though a write or a drain is repeated", async () => {
  const { account, api, databaseIs, recover, arrived, folder, event } = await newOutage();
  const [destination] = (await api.get("/apps/webhooks")).body.app.destinations;
  await api.patch(`/apps/webhooks/destinations/${destination.id}`, { order_key: "*", event_types: ["wanted"] });
  await account.api.patch("/apps/webhooks", { split: true });
  const item = (number) => `{"type": "wanted", "n": ${number}}`;
  await account.send(item(0));
  databaseIs("losingAnswers");
  await account.send(`[${item(1)}, ${item(2)}]`);
  databaseIs("away");
  // More than one commit of a drain holds, so the line after it goes in another.
  const id = await account.send(`[${item(3)}, ${"{},".repeat(200)} ${item(4)}]`);
  await account.send(`[${item(5)}]`);
  cpSync(folder("events"), folder("copy"), { recursive: true });
  await recover();
  cpSync(folder("copy"), folder("events"), { recursive: true });
  await recover();
  expect(arrived()).toEqual([0, 1, 2, 3, 4, 5].map(item));
  expect(await event(id)).toMatchObject({ inboundBody: item(3), batch: { position: 1, items: 202 } });
  expect((await api.get("/usage")).body.events_this_month).toBe(206);
  expect(readdirSync(folder("events"))).toEqual([]);
});

test("an app's own key, reply and addresses hold while the database is away", async () => {
  const { account, databaseIs, post, recover, arrived } = await newOutage();
  const options = { dedupe_key: "id", reply: { status: 202, body: "thanks" }, allowed_addresses: ["127.0.0.1"] };
  await account.api.patch("/apps/webhooks", options);
  databaseIs("away");
  for (const body of ['{"id":1}', '{"id":1,"try":2}']) {
    const response = await post(body);
    expect([response.status, await response.text()]).toEqual([202, "thanks"]);
  }
  await recover();
  expect(arrived()).toEqual(['{"id":1}']);

  await account.api.patch("/apps/webhooks", { allowed_addresses: ["192.0.2.0/24"] });
  databaseIs("away");
  expect((await post("{}")).status).toBe(503);
});

test.for([
  ["127.0.0.1", "success"],
  ["192.0.2.0/24", "rejected"],
])("an event spooled by a snapshot that lacks the allowed address %s ends as %s", async ([range, status]) => {
  const { account, api, databaseIs, pass, recover, event } = await newOutage();
  await api.patch("/apps/webhooks", { allowed_addresses: [range] });
  databaseIs("away");
  const id = await account.send("{}");
  await pass(1);
  await recover();
  expect(await event(id)).toMatchObject({ status });
});

test("what the snapshot would refuse gets 503, and a plain GET its 200", async () => {
  const { relay, account, databaseIs, post, pass, recover, arrived } = await newOutage(
    { source: "github", provider_secrets: ["right"] },
    {},
    null,
  );
  const deleted = (await account.api.post("/apps", { name: "deleted" })).body.app.inboundUrl;
  expect((await post("{}", {}, deleted)).status).toBe(200);
  await account.api.delete("/apps/deleted");
  databaseIs("away");

  const refused = [await post("{}", signedWith("wrong", "{}")), await post("{}", {}, `${account.inbound_url}x`)];
  refused.push(await post("{}", {}, deleted));
  expect((await fetch(account.inbound_url)).status).toBe(200);
  expect((await post("{}", signedWith("right", "{}"))).status).toBe(200);
  await recover();
  expect(arrived()).toEqual(["{}"]);

  databaseIs("away");
  await relay.restart();
  await pass(7 * 86_400_000).catch(() => {});
  refused.push(await post("{}", signedWith("right", "{}")));
  expect(refused.map(({ status, headers }) => [status, headers.has("retry-after")])).toEqual(
    Array(4).fill([503, true]),
  );
});

test("a signature is judged by the secrets in force on arrival, whatever the snapshot had and whatever came later", async () => {
  const { account, api, databaseIs, pass, recover, event, arrived } = await newOutage({ source: "github" });
  const setSecret = (secret) => pass(1000).then(() => api.patch("/apps/webhooks", { provider_secrets: [secret] }));
  databaseIs("away");
  const beforeAnySecret = await account.send("unsigned, early");
  await setSecret("first");
  const genuine = await account.send("genuine", signedWith("first", "genuine"));
  const forged = await account.send("forged", signedWith("second", "forged"));
  await setSecret("second");
  await recover();

  expect(await Promise.all([beforeAnySecret, genuine, forged].map(event))).toMatchObject([
    { status: "success", signatureValid: null },
    { status: "success", signatureValid: true },
    { status: "rejected", signatureValid: false },
  ]);
  expect(arrived().sort()).toEqual(["genuine", "unsigned, early"]);

  // With room for no rejected event, only the acknowledged one stays.
  await fetch(account.inbound_url, { method: "POST", body: "never acknowledged" });
  await driver.query("select after_rejection(tenant_id, app_id, 0, 0, 10, null) from events where id = $1", [forged]);
  expect((await api.get("/events?status=rejected")).body.events.map(({ id }) => id)).toEqual([forged]);
});

test("a secret that only the snapshot has learnt is used before a cached route", async () => {
  const { account, api, databaseIs, post, pass, recover } = await newOutage({ source: "github" });
  await account.send();
  await pass(1000);
  await api.patch("/apps/webhooks", { provider_secrets: ["new"] });
  await recover();
  databaseIs("away");
  expect([(await post("{}")).status, (await post("{}", signedWith("new", "{}"))).status]).toEqual([503, 200]);
});

test.for([
  ["twice its events", "accepted = 3000, over_quota = 3000"],
  ["its storage", "stored_bytes = 250000000"],
])("past %s, a spooled event is kept as quota_exceeded", async ([, usage]) => {
  const { account, databaseIs, post, recover, event } = await newOutage({}, {}, null);
  const first = await account.send();
  await driver.query(`update usage set ${usage} where tenant_id = (select tenant_id from events where id = $1)`, [
    first,
  ]);
  expect((await post("{}")).status).toBe(429);
  await recover();
  databaseIs("away");
  const id = await account.send();
  await recover();
  expect((await event(id)).status).toBe("quota_exceeded");
});

test("a full spool gives 503, also after a restart, and takes events again once it is drained", async () => {
  const { relay, databaseIs, post, recover, arrived } = await newOutage({}, { ANYHOOK_SPOOL_MAX_BYTES: "3000" });
  databaseIs("away");
  const statuses = [];
  for (let sent = 0; sent < 8; sent++) statuses.push((await post(`${sent}`)).status);
  expect(statuses.join()).toMatch(/^(200,)+(503,)+503$/);
  await relay.restart();
  expect((await post("after a restart")).status).toBe(503);
  await recover();
  expect(arrived()).toHaveLength(statuses.indexOf(503));
  databaseIs("away");
  expect((await post("again")).status).toBe(200);
});

test("an account that fills its share of the spool leaves room for another, also after a restart", async () => {
  const { relay, databaseIs, post, recover } = await newOutage({}, { ANYHOOK_SPOOL_MAX_BYTES: "12000" });
  const other = await quickstart(relay.url, {}, ADMIN_TOKEN);
  databaseIs("away");
  const flood = await Promise.all(Array.from({ length: 30 }, () => post("{}")));
  expect(new Set(flood.map(({ status }) => status))).toEqual(new Set([200, 503]));
  await relay.restart();
  expect([(await post("{}")).status, (await post("{}", {}, other.inbound_url)).status]).toEqual([503, 200]);
  await recover();
  expect((await other.api.get("/events")).body.events).toHaveLength(1);
  await other.api.delete("/account");
});

test("damaged lines and files, and events whose app is gone, are set aside and block nothing", async () => {
  const { relay, account, api, databaseIs, post, recover, arrived, folder } = await newOutage();
  const gone = (await account.api.post("/apps", { name: "gone" })).body.app.inboundUrl;
  databaseIs("away");
  for (const body of ["flipped", "beside it", "torn", "whole"]) await account.send(body);
  await post("orphan", {}, gone);
  await api.delete("/apps/gone");

  const paths = readdirSync(folder("events")).map((name) => join(folder("events"), name));
  const [flipped, beside, torn] = paths.map((path) => readFileSync(path));
  flipped[150] = flipped[150] === 65 ? 66 : 65;
  writeFileSync(paths[0], Buffer.concat([flipped, beside]));
  rmSync(paths[1]);
  writeFileSync(paths[2], torn.subarray(0, 200));
  writeFileSync(join(folder("events"), "0-empty"), "");
  writeFileSync(join(folder("events"), "0-stranger"), Buffer.from([0, 255, 10, 1]));
  await recover();

  expect(arrived().sort()).toEqual(["beside it", "whole"]);
  expect(await relay.spoolDepth()).toMatchObject({ events: 0, setAside: 5 });
  expect(readFileSync(paths[0].replace("events", "set-aside"))).toEqual(flipped);
  expect(relay.errors.flatMap(({ causes }) => causes ?? [])).toEqual([
    ...Array(2).fill("it is in an unknown format"),
    ...Array(2).fill("it is damaged"),
    "its app no longer exists",
  ]);
});
