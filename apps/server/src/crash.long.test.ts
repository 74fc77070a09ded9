import { setTimeout as sleep } from "node:timers/promises";
import { quickstart, startPostgres, until } from "@anyhook/testkit";
import { test } from "vitest";
import { expectAllDelivered, QUICK_RETRIES, shortLeaseAccount, startLoad } from "./load.fixture.ts";
import { deployment, POSTGRES, postgresUrl } from "./processes.fixture.ts";

test.skipIf(!postgresUrl)("kill -9 under load loses nothing with two processes on one Postgres", async (context) => {
  const { start, startAnother, receiver } = await deployment(context, POSTGRES, QUICK_RETRIES);
  const relays = await Promise.all([start(), startAnother()]);
  const account = await shortLeaseAccount(relays[0], receiver);
  const load = startLoad(relays.map(({ url }) => url + new URL(account.inbound_url).pathname));
  context.onTestFinished(load.stop);
  for (const victim of [0, 1]) {
    await load.more(200);
    await relays[victim].signal("SIGKILL");
    relays[victim] = await start({ PORT: relays[victim].env.PORT });
  }
  await load.stop();
  await expectAllDelivered(context.expect, account, receiver, load.acknowledged);
});

test.skipIf(!postgresUrl).for(["node", "edge"])(
  "on %s, events are acknowledged while the database is away, across a restart, and none is lost",
  async (program, context) => {
    const { expect, onTestFinished } = context;
    const server = await startPostgres();
    onTestFinished(server.remove);
    const { start, receiver } = await deployment(context, { program, postgresUrl: server.url }, QUICK_RETRIES);
    await server.stop();
    const relay = await start();
    const statusOf = async (path) => (await fetch(relay.url + path)).status;
    expect([await statusOf("/healthz"), await statusOf("/readyz")]).toEqual([200, 503]);
    await server.start();
    await until("the relay to be ready", async () => (await statusOf("/readyz")) === 200);

    const account = await shortLeaseAccount(relay, receiver);
    const load = startLoad([account.inbound_url]);
    onTestFinished(load.stop);
    await load.more(40);
    await server.stop();
    await load.more(20);
    await relay.signal(program === "edge" ? "SIGTERM" : "SIGKILL");
    await start();
    await load.more(20);
    const refused = await fetch(`${account.inbound_url}-unknown`, { method: "POST", body: "{}" });
    expect([refused.status, refused.headers.has("retry-after")]).toEqual([503, true]);
    expect([(await account.api.get("/apps")).status, await statusOf("/readyz")]).toEqual([503, 503]);
    await server.start();
    await until("the relay to be ready again", async () => (await statusOf("/readyz")) === 200);
    await load.more(10);
    await load.stop();
    await until("the spool to drain", () => {
      const arrived = new Set(receiver.requests.map(({ headers }) => headers["x-anyhook-event-id"]));
      return [...load.acknowledged.keys()].every((id) => arrived.has(id));
    });
    await expectAllDelivered(expect, account, receiver, load.acknowledged);
  },
);

test.skipIf(!postgresUrl).for(["node", "edge"])(
  "on %s, two hosts killed at random keep the cap, and each key's order",
  async (program, context) => {
    const { start, startAnother, receiver } = await deployment(
      context,
      { program, postgresUrl },
      { ...QUICK_RETRIES, ANYHOOK_SWEEP_INTERVAL: "1s" },
    );
    const relays = await Promise.all([start(), startAnother()]);
    const { api, inbound_url } = await quickstart(relays[0].url);
    await api.post("/apps/webhooks/destinations", {
      url: receiver.url,
      timeout_s: 2,
      max_concurrency: 4,
      order_key: "key",
      enabled: false,
    });
    const [KEYS, EACH] = [8, 12];
    for (let number = 0; number < EACH; number++) {
      const post = (key) =>
        fetch(relays[(key + number) % 2].url + new URL(inbound_url).pathname, {
          method: "POST",
          body: JSON.stringify({ key, number }),
        });
      await Promise.all(Array.from({ length: KEYS }, (_, key) => post(key)));
    }

    const inFlight = [];
    const seen = { most: 0, sameKeyAtOnce: 0, firstSuccesses: Array.from({ length: KEYS }, () => new Set()) };
    receiver.respond = async ({ body, headers }) => {
      const { key, number } = JSON.parse(body);
      if (inFlight.includes(key)) seen.sameKeyAtOnce += 1;
      seen.most = Math.max(seen.most, inFlight.push(key));
      await sleep(100);
      inFlight.splice(inFlight.indexOf(key), 1);
      if (number === key && headers["x-anyhook-attempt"] === "1") return 500;
      seen.firstSuccesses[key].add(number);
      return 200;
    };
    const [{ id }] = (await api.get("/apps/webhooks")).body.app.destinations;
    await api.patch(`/apps/webhooks/destinations/${id}`, { enabled: true });

    const successes = () => seen.firstSuccesses.reduce((sum, { size }) => sum + size, 0);
    for (const [victim, after] of [
      [0, 45],
      [1, 70],
    ]) {
      await until(`${after} successes`, () => successes() >= after);
      await sleep(Math.random() * 100);
      // Killing the development host outright would leave its workerd running; stopping it kills workerd.
      await relays[victim].signal(program === "node" ? "SIGKILL" : "SIGTERM");
      await start({ PORT: relays[victim].env.PORT });
    }
    await until("every event to succeed", () => successes() === KEYS * EACH);
    context.expect(seen).toMatchObject({ most: 4, sameKeyAtOnce: 0 });
    context
      .expect(seen.firstSuccesses.map((numbers) => [...numbers]))
      .toEqual(Array(KEYS).fill([...Array(EACH).keys()]));
  },
);
