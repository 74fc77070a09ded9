import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { ADMIN_TOKEN, queryPostgres, quickstart, startReceiver, startRelay, until } from "@anyhook/testkit";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";

const host = inject("host");
const MIB = 2 ** 20;
/** Stalled uploads of these sizes leave less room than `EVENT` needs, in 7 MiB on Workers and 128 MiB on Node. */
const STALLED_MIB = host?.program === "edge" ? [4, 3] : [24, 24, 20, 20, 20, 20];
const EVENT = Buffer.alloc(1000, "x");

const times = (count, send) => Promise.all(Array.from({ length: count }, send));
const post = async (url, headers) => {
  const response = await fetch(url, { method: "POST", body: "{}", headers });
  await response.text();
  return response.status;
};

/** Sends all but the last byte. `finish` sends that, and gives the answer. */
async function stall(url, bytes) {
  const upload = request(url, { method: "POST", headers: { "content-length": bytes } });
  const stalled = {
    answer: null,
    finish: () => upload.end("x") && answered,
  };
  const answered = once(upload, "response").then(async ([response]) => {
    stalled.answer = [response.statusCode, (await json(response)).detail];
    return stalled.answer;
  });
  answered.catch(() => {});
  onTestFinished(() => void upload.destroy());
  await new Promise((resolve) => upload.on("error", resolve).write(Buffer.alloc(bytes - 1, "x"), resolve));
  return stalled;
}

// A relay of its own, since these tests fill its memory and change its database.
describe.skipIf(!host?.postgresUrl)("beside a bad neighbour", () => {
  let relay = null;
  const newAccount = (fields = {}) => quickstart(relay.url, { name: "webhooks", ...fields }, ADMIN_TOKEN);
  beforeAll(async () => {
    relay = await startRelay(host);
  });
  afterAll(() => relay?.remove());

  test("uploads that stall before their last byte fill the memory, and one gives way to small events", async () => {
    const neighbour = await newAccount();
    const uploads = [];
    for (const mib of STALLED_MIB) uploads.push(await stall((await newAccount()).inbound_url, mib * MIB));
    // Each event must get its 200. The uploads' last bytes may still be on their way at first.
    const displaced = await until("an upload to give way", async () => {
      await neighbour.send(EVENT);
      return uploads.find(({ answer }) => answer);
    });
    expect(displaced.answer).toEqual([503, "The body was still arriving when its memory was needed."]);
    await until("the log to say so", () => relay.output().includes('"cause":"upload_displaced"'));
    expect(uploads.filter(({ answer }) => answer)).toHaveLength(1);
    expect((await uploads.findLast(({ answer }) => !answer).finish())[0]).toBe(200);
  });

  test("in a flood of 404s a new app answers at once, and a deleted one is gone at once", async () => {
    const account = await newAccount();
    const url = account.inbound_url.replace(/webhooks$/, "new");
    const unknown = () => post(`${relay.url}/in/${randomBytes(12).toString("hex")}/new`);
    expect(await times(20, () => post(url))).toEqual(Array(20).fill(404));
    const flood = times(40, unknown);
    await account.api.post("/apps", { name: "new" });
    expect(await post(url)).toBe(200);
    await account.api.delete("/apps/new");
    expect(await post(url)).toBe(404);
    expect(await flood).toEqual(Array(40).fill(404));
  });

  test("a burst of events that a mistyped secret rejects is kept whole, and released", async () => {
    const account = await newAccount({ source: "github", provider_secrets: ["mistyped"] });
    const headers = { "x-hub-signature-256": `sha256=${createHmac("sha256", "right").update("{}").digest("hex")}` };
    expect(await times(25, () => post(account.inbound_url, headers))).toEqual(Array(25).fill(401));
    await account.api.patch("/apps/webhooks", { provider_secrets: ["right"] });
    expect((await account.api.post("/apps/webhooks/reverify")).body).toMatchObject({ released: 25 });
  });

  test("an alert channel that cannot be opened holds up no other account's alert", async () => {
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    const accounts = await times(2, () => newAccount({ source: "github", provider_secrets: ["right"] }));
    const [damaged, whole] = accounts;
    await damaged.api.post("/alert-channels", { url: `${receiver.url}/damaged` });
    await whole.api.post("/alert-channels", { url: `${receiver.url}/whole` });
    const damage = `update destinations set sealed_config = substring(sealed_config for 40)
      where tenant_id = (select id from tenants where slug = $1) returning id`;
    const slug = damaged.inbound_url.split("/").at(-2);
    expect(await queryPostgres(relay.env.DATABASE_URL, damage, [slug])).toHaveLength(1);

    // Alerts go oldest first, so the damaged one is ahead.
    for (const { inbound_url } of accounts) await times(10, () => post(inbound_url));
    await receiver.received(1);
    expect(receiver.requests.map(({ target }) => target)).toEqual(["/whole"]);
  });

  test("a relay whose database is read-only is not ready, and its metrics say so", async () => {
    const database = new URL(relay.env.DATABASE_URL).pathname.slice(1);
    const readiness = async () => (await fetch(`${relay.url}/readyz`)).json();
    async function setReadOnly(state) {
      await queryPostgres(host.postgresUrl, `alter database ${database} set default_transaction_read_only = ${state}`);
      const reconnect = "select pg_terminate_backend(pid) from pg_stat_activity where datname = $1";
      await queryPostgres(host.postgresUrl, reconnect, [database]);
    }
    expect(await readiness()).toEqual({ status: "ok" });
    await setReadOnly("on");
    await until("it to say why", async () => (await readiness()).detail === "The database is read-only.");
    expect((await fetch(`${relay.url}/readyz`)).status).toBe(503);
    const metrics = await fetch(`${relay.url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
    expect(await metrics.text()).toContain("\nanyhook_database_writable 0\n");
    await setReadOnly("off");
    await until("it to be ready again", async () => (await readiness()).status === "ok");
  });
});
