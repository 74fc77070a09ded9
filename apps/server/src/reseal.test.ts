import { randomBytes } from "node:crypto";
import { holdKeys, KEY_HOLD_MS, RESEAL_STEP_BYTES } from "@anyhook/core";
import { listSealingKeys, registerSealingKey, SEALED_COLUMNS } from "@anyhook/db";
import { behindNeon, openMigrated } from "@anyhook/db/store.fixture";
import { ADMIN_TOKEN, apiClient, quickstart, startReceiver } from "@anyhook/testkit";
import { GitHubStandIn } from "@anyhook/testkit/stand-ins";
import { afterAll, beforeAll, beforeEach, describe, expect, inject, onTestFinished, test } from "vitest";
import { startClockedRelay } from "./clocked-relay.fixture.ts";

const [OLD, NEW] = ["old", "new"].map((fill) => Buffer.alloc(32, fill).toString("base64"));
const START_MS = Date.parse("2026-08-03T00:00:00Z");
const HOUR_MS = 3_600_000;
const postgresUrl = inject("postgresUrl");

describe.each([
  ["PGlite", () => openMigrated(undefined)],
  ...(postgresUrl ? [["Postgres, through Neon's driver", () => openMigrated(postgresUrl).then(behindNeon)]] : []),
])("resealing on %s", (_, open) => {
  let driver = null;
  beforeAll(async () => {
    driver = await open();
  });
  afterAll(() => driver.close());
  beforeEach(() =>
    driver.query(
      "truncate tenants, destinations, events, payloads, blocks, deliveries, waiting, attempts, audit_entries, audit_chains, sealing_keys cascade",
    ),
  );

  /** A process with these keys. `beforeQuery` lets a test act between two statements of a step. */
  async function start(keys, beforeQuery = async (_text) => {}) {
    const query = (text, params) => beforeQuery(text).then(() => driver.query(text, params));
    const relay = await startClockedRelay({ query }, START_MS, { ANYHOOK_ENCRYPTION_KEY: keys.join() });
    onTestFinished(relay.close);
    const { db, keyring } = relay.core;
    const admin = apiClient(relay.url, ADMIN_TOKEN);
    const step = async (fields = {}) => (await admin.post("/admin/reseal", fields)).body;
    async function reseal(fields = {}) {
      const steps = [await step(fields)];
      while (steps.at(-1).state === "running") steps.push(await step({ ...fields, cursor: steps.at(-1).cursor }));
      return Object.assign(steps, { end: steps.at(-1) });
    }
    const missingKeys = await registerSealingKey(db, keyring.keyIds);
    return { ...relay, step, reseal, missingKeys, storedKeys: () => listSealingKeys(db) };
  }
  const newAccount = (relay, fields) => quickstart(relay.url, fields, ADMIN_TOKEN);

  test("no column of envelopes is left out", async () => {
    const { rows } = await driver.query(
      `select table_name || '.' || column_name from information_schema.columns
       where table_schema = 'public' and data_type = 'bytea' and column_name !~ '_hash$|link$|_proof$'`,
    );
    // Resealing blocks is tested with them.
    const resealed = ["blocks.sealed", ...SEALED_COLUMNS.map(({ table, column }) => `${table}.${column}`)];
    expect(rows.flat().sort()).toEqual(resealed.sort());
  });

  test("afterwards the old key can go, and everything opens, verifies, deduplicates and retries as before", async () => {
    const receiver = await startReceiver((_, response) => void response.writeHead(500).end("try later"));
    onTestFinished(receiver.close);
    const before = await start([OLD]);
    const account = await newAccount(before, { destination_url: receiver.url });
    const { api, send, app_slug, api_key } = account;
    const big = () => randomBytes(RESEAL_STEP_BYTES + 1);
    const bodies = [Buffer.from("compressible ".repeat(100)), Buffer.alloc(0), big(), big()];
    const ids = [];
    for (const body of bodies) ids.push(await send(body, { "idempotency-key": `${ids.length}` }));
    await before.idle();
    // An earlier version, a deleted destination and an offered secret.
    const { added } = (await api.post(`/apps/${app_slug}/destinations`, { url: `${receiver.url}/gone` })).body;
    await api.delete(`/apps/${app_slug}/destinations/${added.id}`);
    const { app } = (await api.post("/apps", { name: "asana", source: "asana" })).body;
    await fetch(app.inboundUrl, { method: "POST", headers: { "x-hook-secret": "offered" } });

    const read = (relay) => {
      const paths = ["/apps/asana/offered-secret", `/apps/${app_slug}`, ...ids.map((id) => `/events/${id}`)];
      return Promise.all(
        paths.map(async (path) => {
          const { status, body } = await apiClient(relay.url, api_key).get(path);
          expect(status, path).toBe(200);
          return JSON.stringify(body).replaceAll(relay.url, "");
        }),
      );
    };
    const asStored = await read(before);
    expect(asStored.join()).toMatch(/"offered".*try later/);

    const during = await start([NEW, OLD]);
    expect((await start([NEW])).missingKeys).toEqual(before.core.keyring.keyIds);
    const steps = await during.reseal();
    expect(steps.end.state).toBe("done");
    // Two apps, the offer, two versions and the destination; the payloads, cut after each large one; the attempts; the audit entries.
    expect(steps.map(({ resealed }) => resealed).filter(Boolean)).toEqual([2, 1, 2, 1, 3, 1, 4, 4]);

    const after = await start([NEW]);
    expect(after.missingKeys).toEqual([]);
    expect(await read(after)).toEqual(asStored);
    const again = { method: "POST", body: bodies[0], headers: { "idempotency-key": "0" } };
    const duplicate = await fetch(account.inbound_url.replace(before.url, after.url), again);
    expect(duplicate.headers.get("x-anyhook-event-id")).toBe(ids[0]);

    receiver.respond = () => 200;
    await after.goTo(START_MS + HOUR_MS);
    const retries = new Map(
      receiver.requests.slice(4).map(({ headers, body }) => [headers["x-anyhook-event-id"], body]),
    );
    expect(ids.map((id, index) => retries.get(id).equals(bodies[index]))).toEqual(Array(4).fill(true));
    expect(after.errors).toEqual([]);
  });

  test("a provider's key, and the receipts of what arrived, outlive the old key", async () => {
    const github = Object.assign(new GitHubStandIn(), { nowMs: () => START_MS });
    onTestFinished(await github.listen());
    const { api, api_key } = await newAccount(await start([OLD]));
    await api.post("/connect", { ...github.access, reconcile: true });
    await github.emit("push");
    await github.emit("push", { isLost: true });
    expect((await (await start([NEW, OLD])).reseal()).end.state).toBe("done");

    const after = await start([NEW]);
    const client = apiClient(after.url, api_key);
    const { job } = (await client.post("/apps/site/reconcile", { since: "2020-01-01" })).body;
    await after.idle();
    expect((await client.get(`/jobs/${job.id}`)).body.job.result).toEqual({ checked: 2, recovered: 1 });
  });

  test("a change that lands between the read and the write is kept", async () => {
    const before = await start([OLD, NEW]);
    const { api, app_slug, api_key } = await newAccount(before, { destination_url: "http://127.0.0.1:1/first" });
    const path = `/apps/${app_slug}/destinations/${(await api.get(`/apps/${app_slug}`)).body.app.destinations[0].id}`;
    const changes = [() => api.patch(path, { url: "http://127.0.0.1:1/second" })];
    const during = await start([NEW, OLD], async (text) => {
      if (text.includes("update destinations t")) await changes.pop()?.();
    });
    expect((await during.reseal()).end.state).toBe("done");

    expect(changes).toEqual([]);
    const { body } = await apiClient((await start([NEW])).url, api_key).get(`/apps/${app_slug}`);
    expect(body.app.destinations[0].url).toBe("http://127.0.0.1:1/second");
  });

  test("a damaged envelope is named, holds up no other, and keeps its key until it is given up", async () => {
    const before = await start([OLD]);
    const { send } = await newAccount(before);
    const [damaged] = [await send("one"), await send("two")];
    await driver.query("update payloads set sealed = sealed || '\\x00'::bytea where event_id = $1", [damaged]);

    const during = await start([NEW, OLD]);
    const steps = await during.reseal();
    expect(steps.end.state).toBe("blocked");
    expect(steps.flatMap(({ unopenable }) => unopenable)[0]).toEqual({
      table: "payloads",
      id: damaged,
      cause: "it is damaged",
    });
    expect(steps.reduce((sum, { resealed }) => sum + resealed, 0)).toBe(3);
    expect(await during.storedKeys()).toHaveLength(2);

    expect((await during.reseal({ ignore_unopenable: true })).end.state).toBe("done");
    expect(await during.storedKeys()).toEqual([steps.end.key_id]);
  });

  test("the old key stays while a process seals with it or a spool may hold it", async () => {
    const straggler = await start([OLD, NEW]);
    const during = await start([NEW, OLD]);
    await holdKeys(straggler.core);
    expect(await during.step()).toMatchObject({
      state: "waiting",
      waiting: { on: "old_key", wait_ms: KEY_HOLD_MS + 1 },
    });

    // One that is heard from only once a pass is under way.
    await during.goTo(START_MS + HOUR_MS);
    const { cursor } = await during.step();
    expect((await straggler.step({ cursor })).detail).toMatch(/another first key/);
    await straggler.goTo(START_MS + HOUR_MS);
    await holdKeys(straggler.core);
    let step = await during.step({ cursor });
    while (step.state === "running") step = await during.step({ cursor: step.cursor });
    expect(step.state).toBe("waiting");

    const spooling = await start([NEW, OLD]);
    spooling.core.spool = { depth: async () => ({ events: 1 }) };
    for (const relay of [during, spooling]) relay.setClock(START_MS + 2 * HOUR_MS);
    expect((await spooling.step()).waiting.on).toBe("spool");
    await holdKeys(spooling.core);
    expect((await during.step()).waiting.on).toBe("old_key");
    expect(await during.storedKeys()).toHaveLength(2);

    // The operator has stopped asking, so the relay finishes by itself.
    await during.goTo(START_MS + 3 * HOUR_MS);
    expect(await during.storedKeys()).toHaveLength(1);
    expect((await during.reseal()).end.state).toBe("done");
    // One that was cut off all along makes its key necessary again.
    await holdKeys(straggler.core);
    expect((await start([NEW])).missingKeys).toHaveLength(1);
  });
});
