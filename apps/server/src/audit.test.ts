import { DatabaseError } from "@anyhook/db";
import { behindNeon, openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, apiClient, quickstart } from "@anyhook/testkit";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const [OLD, NEW] = ["old", "new"].map((fill) => Buffer.alloc(32, fill).toString("base64"));
const [MINUTE, DAY] = [60_000, 86_400_000];
const postgresUrl = inject("postgresUrl");
const driver = await (postgresUrl ? openMigrated(postgresUrl).then(behindNeon) : openMigrated(undefined));
afterAll(() => driver.close());

async function start(keys = OLD, startMs = Date.parse("2026-08-03T00:00:00Z")) {
  const database = { statements: [], failsOn: undefined };
  async function query(text, params) {
    database.statements.push(text);
    if (database.failsOn?.test(text)) throw new DatabaseError("away");
    return driver.query(text, params);
  }
  const relay = await startClockedRelay({ query }, startMs, { ANYHOOK_ENCRYPTION_KEY: keys });
  onTestFinished(relay.close);
  return { ...relay, database };
}

/** An account whose log has this many entries. */
async function newLog(relay, count) {
  const account = await quickstart(relay.url, {}, ADMIN_TOKEN);
  const rename = (name) => account.api.patch(`/apps/${account.app_slug}`, { name });
  for (let number = 2; number <= count; number++) await rename(`name ${number}`);
  const entries = async () => (await account.api.get("/audit")).body.entries;
  return {
    ...account,
    rename,
    entries,
    ids: (await entries()).map(({ id }) => id).reverse(),
    tenantId: (await account.api.get("/access")).body.account_id,
    verify: async () => (await account.api.get("/audit/verify")).body,
  };
}

const row = (seq) => `tenant_id = $1 and seq = ${seq}`;
test.for([
  ["an edited action", `update audit_entries set action = 'app.create' where ${row(2)}`, 1],
  ["an edited actor", `update audit_entries set actor_id = null where ${row(2)}`, 1],
  ["an edited time", `update audit_entries set stored_at = stored_at - interval '1 s' where ${row(2)}`, 1],
  [
    "another entry's contents",
    `update audit_entries set sealed = (select sealed from audit_entries where ${row(3)}) where ${row(2)}`,
    1,
  ],
  ["a deleted first entry", `delete from audit_entries where ${row(1)}`, 1],
  ["a deleted entry", `delete from audit_entries where ${row(2)}`, 2],
  ["a deleted last entry", `delete from audit_entries where ${row(4)}`, "end"],
  ["every entry deleted", "delete from audit_entries where tenant_id = $1", "end"],
  [
    "a chain cut back to an earlier entry",
    `with gone as (delete from audit_entries where ${row(4)})
     update audit_chains set (seq, link, stored_at) = (select seq, link, stored_at from audit_entries where ${row(3)}) where tenant_id = $1`,
    "end",
  ],
  [
    "a deletion passed off as pruning",
    `with gone as (delete from audit_entries where ${row(1)} returning *)
     update audit_chains set pruned_seq = 1, pruned_link = gone.link, pruned_stored_at = '2020-01-01' from gone where audit_chains.tenant_id = $1`,
    1,
  ],
])("verify shows %s", async ([, statement, at]) => {
  const log = await newLog(await start(), 4);
  expect(await log.verify()).toMatchObject({ intact: true, entries: 4 });
  await driver.query(statement, [log.tenantId]);
  expect(await log.verify()).toMatchObject({ intact: false, broken_at: log.ids[at] ?? at });
  await log.rename("afterwards");
  expect((await log.verify()).intact).toBe(false);
});

test("no change is made without its entry, whichever statement fails", async () => {
  const relay = await start();
  const log = await newLog(relay, 1);
  const name = async () => (await log.api.get("/apps")).body.apps[0].name;

  relay.database.failsOn = /insert into "audit_entries"/;
  expect((await log.rename("unrecorded")).status).toBe(503);
  expect(await name()).toBe("webhooks");

  relay.database.failsOn = /chain_audit_entry/;
  expect((await log.rename("recorded")).status).toBe(200);
  relay.database.failsOn = undefined;
  expect((await log.entries())[0]).toMatchObject({
    action: "app.update",
    target: { app: "webhooks" },
    confirmed: false,
  });
  relay.setClock(relay.now() + 11 * MINUTE);
  expect(await log.verify()).toMatchObject({ intact: true, entries: 2 });
});

test("a key's use is written once a minute, and ingest asks nothing about rights", async () => {
  const relay = await start();
  const log = await newLog(relay, 1);
  const count = (pattern) => relay.database.statements.splice(0).filter((text) => pattern.test(text)).length;
  count(/./);
  for (const passedMs of [MINUTE, 1, 1000, MINUTE, 1]) {
    relay.setClock(relay.now() + passedMs);
    await log.api.get("/apps");
  }
  expect(count(/^update "api_keys"/)).toBe(2);
  await log.send();
  expect(count(/api_keys|members|audit/)).toBe(0);
});

test("the chain outlives a change of encryption key, and pruning after a year", async () => {
  await driver.query(
    "truncate tenants, destinations, events, payloads, audit_entries, audit_chains, sealing_keys cascade",
  );
  const before = await start();
  const log = await newLog(before, 3);
  const { head } = await log.verify();

  const admin = apiClient((await start(`${NEW},${OLD}`, before.now() + DAY)).url, ADMIN_TOKEN);
  let step = { state: "running", cursor: null };
  while (step.state === "running") step = (await admin.post("/admin/reseal", { cursor: step.cursor })).body;
  expect(step.state).toBe("done");

  const after = await start(NEW, before.now() + 100 * DAY);
  const api = apiClient(after.url, log.api_key);
  const verify = async () => (await api.get("/audit/verify")).body;
  expect(await verify()).toEqual({ intact: true, entries: 3, broken_at: null, head });
  expect((await api.get("/audit/verify?cursor=1")).body).toMatchObject({ intact: true, entries: 2 });
  await api.post("/api-keys");
  await after.goTo(before.now() + 364 * DAY);
  expect(await verify()).toMatchObject({ intact: true, entries: 4 });
  await after.goTo(before.now() + 366 * DAY);
  expect(await verify()).toMatchObject({ intact: true, entries: 1 });
});
