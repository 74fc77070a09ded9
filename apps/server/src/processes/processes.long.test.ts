import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { ADMIN_TOKEN, commandOf, queryPostgres, quickstart, runProgram, startPostgres, until } from "@anyhook/testkit";
import { describe, test } from "vitest";
import { expectAllDelivered, QUICK_RETRIES, shortLeaseAccount, startLoad } from "../load.fixture.ts";
import { deployment, POSTGRES, postgresUrl } from "../processes.fixture.ts";

const TWO = ["--processes", "2"];
const REPLACED = "a process ended, and will be replaced";

const logged = (relay, message) =>
  (relay.output().match(/^{.*}$/gm) ?? []).map((line) => JSON.parse(line)).filter(({ msg }) => msg === message);

/** The process ids of the first `count` members that came to serve. */
async function members(relay, count) {
  await until(`${count} processes to listen`, () => logged(relay, "listening").length >= count);
  return logged(relay, "listening").map(({ pid }) => pid);
}

/** On a connection of its own, which any member may take. */
async function call(url, options = {}, body = undefined) {
  const [response] = await once(request(url, { agent: false, ...options }).end(body), "response");
  const text = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, id: response.headers["x-anyhook-event-id"], text };
}

async function scrape(url) {
  const { text } = await call(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN_TOKEN}` } });
  return Object.fromEntries([...text.matchAll(/^anyhook_(\S+) (\S+)$/gm)].map(([, name, value]) => [name, +value]));
}

/** Does something while one member is frozen, so that the other must take its connections. */
async function without(pid, act) {
  process.kill(pid, "SIGSTOP");
  try {
    await until("it to freeze", () => /\) T /.test(readFileSync(`/proc/${pid}/stat`, "utf8")));
    return await act();
  } finally {
    process.kill(pid, "SIGCONT");
  }
}

async function heldUpload(url) {
  const upload = request(url, { method: "POST", agent: false, headers: { expect: "100-continue" } });
  await once(upload, "continue");
  return upload;
}

describe.skipIf(!postgresUrl || process.platform !== "linux").concurrent("serve --processes", () => {
  test("what cannot work is refused once", async (context) => {
    const { expect } = context;
    const { env, receiver } = await deployment(context, POSTGRES);
    async function refusal(changes, count = "2") {
      const command = commandOf("node", "--processes", count);
      const refused = runProgram(command, { ...env, ANYHOOK_LOG_LEVEL: "warn", ...changes });
      return `${await refused.exited} ${refused.output()}`;
    }
    for (const count of ["0", "two", "65"])
      expect(await refusal({}, count)).toMatch(/^2 anyhook: .* auto, or a whole number from 1 to 64\.\n$/);
    expect(await refusal({ DATABASE_URL: undefined }, " Auto")).toMatch(/^1 anyhook: --processes needs Postgres.*\n$/);
    expect(await refusal({ PORT: new URL(receiver.url).port })).toMatch(/^1 anyhook: PORT \d+ is already in use.*\n$/);
    expect(await refusal({ DATABASE_URL: `${env.DATABASE_URL}_mistyped` })).toMatch(/^1 anyhook: DATABASE_URL .*\n$/);
  });

  test("kill -9 of one under load loses nothing, and Ctrl-C lets each finish", async (context) => {
    const { expect } = context;
    const { start, receiver } = await deployment(context, POSTGRES, QUICK_RETRIES);
    const relay = await start({}, TWO);
    const [first, second] = await members(relay, 2);
    const account = await shortLeaseAccount(relay, receiver);
    const post = () => call(account.inbound_url, { method: "POST" }, "counted");
    await without(first, post);
    await without(second, () => post().then(post));
    const acknowledged = (number) => `acknowledgement_seconds_count{process="${number}"}`;
    expect(await scrape(relay.url)).toMatchObject({ [acknowledged(1)]: 2, [acknowledged(2)]: 1, database_up: 1 });
    const partial = await without(first, () => scrape(relay.url));
    expect(partial).toMatchObject({ 'process_up{process="1"}': 0, 'process_up{process="2"}': 1, [acknowledged(2)]: 1 });
    expect(partial[acknowledged(1)]).toBeUndefined();

    const load = startLoad([account.inbound_url]);
    await load.more(100);
    process.kill(first, "SIGKILL");
    const [, , third] = await members(relay, 3);
    await load.more(100);
    await load.stop();
    await expectAllDelivered(expect, account, receiver, load.acknowledged);
    expect(await scrape(relay.url)).toMatchObject({
      'process_up{process="1"}': 1,
      'process_replacements_total{process="1"}': 1,
      'process_replacements_total{process="2"}': 0,
    });

    const upload = () => heldUpload(account.inbound_url);
    const uploads = [await without(second, upload), await without(third, upload)];
    for (const pid of [relay.pid, second, third]) process.kill(pid, "SIGINT");
    await until("both to begin stopping", () => relay.output().match(/"stopping/g)?.length === 2);
    for (const held of uploads) expect((await once(held.end("late"), "response"))[0].resume().statusCode).toBe(200);
    expect([await relay.exited, logged(relay, "stopped").length, logged(relay, REPLACED).length]).toEqual([0, 2, 1]);
    expect(relay.output().match(/is ready at/g)).toHaveLength(1);
  });

  test("replacements keep the port and the role, and pause if they keep dying; none outlives the primary", async (context) => {
    const { expect } = context;
    const relay = await (await deployment(context, POSTGRES)).start({ PORT: "0" }, [...TWO, "--role", "ingest"]);
    for (const pid of await members(relay, 2)) process.kill(pid, "SIGKILL");
    process.kill((await members(relay, 4))[3], "SIGKILL");
    await members(relay, 5);
    expect(logged(relay, REPLACED).map(({ pauseMs }) => pauseMs)).toEqual([0, 0, 1000]);
    const [{ port }] = logged(relay, "listening");
    expect(logged(relay, "listening")).toMatchObject(Array(5).fill({ port, roles: ["ingest"] }));
    // This waits for the end of the output, which every member holds open.
    await relay.signal("SIGKILL");
    await expect(call(`http://127.0.0.1:${port}/healthz`)).rejects.toThrow("ECONNREFUSED");
  });

  test("a second signal ends them all, even one that is stuck", async (context) => {
    const relay = await (await deployment(context, POSTGRES)).start({}, TWO);
    process.kill((await members(relay, 2))[0], "SIGSTOP");
    const insist = setInterval(() => relay.signal("SIGTERM"), 300);
    context.expect(await relay.exited.finally(() => clearInterval(insist))).toBe(1);
  });

  test("they keep to one spool's bound, and it drains once though its keeper dies", async (context) => {
    const { expect } = context;
    const postgres = await startPostgres();
    context.onTestFinished(postgres.remove);
    const limits = { ANYHOOK_SPOOL_MAX_BYTES: "2000000", ANYHOOK_SPOOL_AFTER: undefined };
    const { env, start, receiver } = await deployment(context, { ...POSTGRES, postgresUrl: postgres.url }, limits);
    const relay = await start({}, TWO);
    const [first, second] = await members(relay, 2);
    const account = await quickstart(relay.url, { destination_url: receiver.url }, ADMIN_TOKEN);
    await postgres.stop();

    const acknowledged = new Map();
    async function isAccepted() {
      const body = randomBytes(50_000).toString("hex");
      const { status, id } = await call(account.inbound_url, { method: "POST" }, body);
      if (status === 200) acknowledged.set(id, body);
      return status === 200;
    }
    await without(first, async () => expect(await isAccepted()).toBe(true));
    await without(second, () => until("the first to refuse", async () => !(await isAccepted())));
    await without(first, () => until("the second to refuse", async () => !(await isAccepted())));
    const folder = join(env.ANYHOOK_DATA_DIR, "spool/events");
    const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
    // One account may have half. Counting only its own, each process would take that much.
    expect(bytes).toBeGreaterThan(900_000);
    expect(bytes).toBeLessThan(1_700_000);

    process.kill(first, "SIGKILL");
    await members(relay, 3);
    await postgres.start();
    await until("the replacement to connect", () => logged(relay, "the database is back").length > 0);
    await until("the spool to drain", () => readdirSync(folder).length === 0);
    await receiver.received(acknowledged.size);
    await expectAllDelivered(expect, account, receiver, acknowledged);
    expect(await queryPostgres(env.DATABASE_URL, "select from events")).toHaveLength(acknowledged.size);
    expect(new Set(logged(relay, "drained from the spool").map(({ pid }) => pid))).toEqual(new Set([second]));
  });
});
