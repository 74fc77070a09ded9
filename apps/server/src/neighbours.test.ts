import { createHmac, randomBytes } from "node:crypto";
import { overloadTotal } from "@anyhook/core";
import { openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, apiClient, quickstart, startReceiver, until } from "@anyhook/testkit";
import { afterAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

// The count of refusals starts at zero only in new modules.
vi.hoisted(() => vi.resetModules());

const START_MS = Date.parse("2026-08-03T00:00:00Z");
const driver = await openMigrated(inject("postgresUrl"));
const statements = [];
let beforeStatement = () => {};
async function query(text, params) {
  statements.push(text);
  await beforeStatement(text, params);
  return driver.query(text, params);
}
const relay = await startClockedRelay({ query }, START_MS);
const other = await startClockedRelay(driver, START_MS);
afterAll(() => Promise.all([relay.close(), other.close()]).then(driver.close));

const newAccount = (fields = {}) => quickstart(relay.url, { name: "webhooks", ...fields }, ADMIN_TOKEN);
const countOf = (part) => statements.filter((text) => text.includes(part)).length;

/** Straight to ingest, so that a thousand are cheap and all begin together. */
async function post(url, body = "{}", headers = {}) {
  const request = { method: "POST", target: url.split("/in")[1], headers: new Map(Object.entries(headers)) };
  return (await relay.ingest({ ...request, body: () => [Buffer.from(body)] })).status;
}
const postSigned = (url, secret, body = "{}") =>
  post(url, body, { "x-hub-signature-256": `sha256=${createHmac("sha256", secret).update(body).digest("hex")}` });
const times = (count, send) => Promise.all(Array.from({ length: count }, (_, number) => send(number)));
const damage = (table, column, where, id) =>
  driver.query(
    `update ${table} set ${column} = set_byte(${column}, 30, 255 - get_byte(${column}, 30)) where ${where}`,
    [id],
  );
const OF_ACCOUNT = "tenant_id = (select id from tenants where slug = $1)";
const slugOf = ({ inbound_url }) => inbound_url.split("/").at(-2);

test("requests for deleted and random apps share a look-up, which a damaged app does not fail", async () => {
  const [deleted, damaged, cold] = await times(3, () => newAccount());
  await deleted.api.delete("/apps/webhooks");
  await damage("apps", "sealed_config", OF_ACCOUNT, slugOf(damaged));
  await relay.idle();
  statements.length = 0;
  const answers = await Promise.all([
    times(300, () => post(deleted.inbound_url)),
    times(300, () => post(`${relay.url}/in/${randomBytes(12).toString("hex")}/webhooks`)),
    post(damaged.inbound_url),
    post(cold.inbound_url),
  ]);
  expect(answers).toEqual([Array(300).fill(404), Array(300).fill(404), 503, 200]);
  expect(countOf("app_slugs")).toBe(1);
  expect(relay.errors.splice(0)).toMatchObject([{ fault: { name: "UnopenableError" } }]);
});

test("an app that another process has just made answers at once, though its URL was a 404 a moment ago", async () => {
  const account = await newAccount();
  const url = account.inbound_url.replace(/webhooks$/, "new");
  expect(await times(50, () => post(url))).toEqual(Array(50).fill(404));
  await apiClient(other.url, account.api_key).post("/apps", { name: "new" });
  expect(await post(url)).toBe(200);
});

test("a flood of bad signatures is stored in batches up to a bound, and hides no new secret", async () => {
  const account = await newAccount({ source: "github", provider_secrets: ["old"] });
  const neighbour = await newAccount({ source: "github", provider_secrets: ["old"] });
  const rejectedOf = async (each) =>
    (await driver.query(`select count(*)::int from events where status = 'rejected' and ${OF_ACCOUNT}`, [slugOf(each)]))
      .rows[0][0];
  await postSigned(account.inbound_url, "old");
  statements.length = 0;
  expect(await times(1500, () => postSigned(account.inbound_url, "wrong"))).toEqual(Array(1500).fill(401));
  expect(countOf("accept(")).toBeLessThan(10);
  expect(countOf("after_rejection(")).toBeLessThan(10);
  expect([await rejectedOf(account), overloadTotal("rejected_rate")]).toEqual([1000, 500]);

  await postSigned(neighbour.inbound_url, "wrong");
  expect(await rejectedOf(neighbour)).toBe(1);
  await apiClient(other.url, account.api_key).patch("/apps/webhooks", { provider_secrets: ["new"] });
  expect(await postSigned(account.inbound_url, "new")).toBe(200);

  await relay.goTo(relay.now() + 1000);
  await times(150, () => postSigned(account.inbound_url, "wrong"));
  expect([await rejectedOf(account), overloadTotal("rejected_rate")]).toEqual([1000, 550]);
});

test("a busy account's slow claim holds up no neighbour's delivery", async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const [busy, neighbour] = await times(2, () => newAccount());
  // A destination with a cap is always claimed for.
  const capped = (name) => ({ url: `${receiver.url}/${name}`, max_concurrency: 1 });
  await busy.api.patch("/apps/webhooks", { destinations: Array.from({ length: 40 }, (_, number) => capped(number)) });
  await neighbour.api.patch("/apps/webhooks", { destinations: [capped("neighbour")] });
  await relay.idle();

  let release = null;
  beforeStatement = (text, params) =>
    text.includes("from claim(") &&
    params[0].length > 20 &&
    !release &&
    new Promise((resolve) => {
      release = resolve;
    });
  await post(busy.inbound_url);
  await until("the large claim", () => release);
  await post(neighbour.inbound_url);
  await until("the neighbour's delivery", () => receiver.requests.some(({ target }) => target === "/neighbour"));
  expect(receiver.requests.length).toBeLessThan(20);
  release();
  await receiver.received(41);
});

test("a damaged rejected event does not keep the others from being released", async () => {
  const account = await newAccount({ source: "github", provider_secrets: ["mistyped"] });
  await times(3, (number) => postSigned(account.inbound_url, "right", `{"number":${number}}`));
  const { events } = (await account.api.get("/events")).body;
  await damage("payloads", "sealed", "event_id = $1", events.at(-1).id);
  await account.api.patch("/apps/webhooks", { provider_secrets: ["right"] });
  expect((await account.api.post("/apps/webhooks/reverify")).body).toMatchObject({ released: 2 });
});

test("alert channels that cannot be opened hold up no other account's alert", async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.close);
  const accounts = [];
  for (const name of ["damaged-app", "damaged-channel", "whole"]) {
    const account = await newAccount({ source: "github", provider_secrets: ["right"] });
    await account.api.post("/alert-channels", { url: `${receiver.url}/${name}` });
    accounts.push(account);
  }
  const alertsApp = `built_in = 'alerts' and ${OF_ACCOUNT}`;
  await damage("apps", "sealed_config", alertsApp, slugOf(accounts[0]));
  await damage(
    "destinations",
    "sealed_config",
    `app_id = (select id from apps where ${alertsApp})`,
    slugOf(accounts[1]),
  );

  for (const { inbound_url } of accounts) {
    await times(10, () => postSigned(inbound_url, "wrong"));
    // Alerts go oldest first, so the damaged ones are ahead.
    await relay.goTo(relay.now() + 1);
  }
  expect(receiver.requests.map(({ target }) => target).sort()).toEqual(["/damaged-app", "/whole"]);
  expect((await driver.query("select 1 from incidents where alert_id is not null")).rows).toEqual([]);
  expect(relay.errors.splice(0)).toMatchObject([{ message: "stored data could not be opened" }]);
});
