import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commandOf, launch, quickstart } from "@anyhook/testkit";
import Stripe from "stripe";
import { test } from "vitest";
import { expectAllDelivered, QUICK_RETRIES, shortLeaseAccount, startLoad } from "./load.fixture.ts";
import { deployment, EMBEDDED, POSTGRES, postgresUrl } from "./processes.fixture.ts";

test("kill -9 under load loses nothing on the embedded database", async (context) => {
  const { start, receiver } = await deployment(context, EMBEDDED, QUICK_RETRIES);
  let relay = await start();
  const account = await shortLeaseAccount(relay, receiver);
  const load = startLoad([account.inbound_url]);
  context.onTestFinished(load.stop);
  for (let kills = 0; kills < 3; kills++) {
    await load.more(150);
    await relay.signal("SIGKILL");
    relay = await start();
  }
  await load.stop();
  await expectAllDelivered(context.expect, account, receiver, load.acknowledged);
});

test.skipIf(!postgresUrl)(
  "fifty copies of one Stripe event over two processes give fifty 200s and one delivery",
  async (context) => {
    const { start, startAnother, receiver } = await deployment(context, POSTGRES);
    const relays = await Promise.all([start(), startAnother()]);
    const secret = "whsec_for_this_test";
    const account = await quickstart(relays[0].url, {
      destination_url: receiver.url,
      source: "stripe",
      provider_secrets: [secret],
    });
    const post = (relay, payload) =>
      fetch(relay.url + new URL(account.inbound_url).pathname, {
        ...{ method: "POST", body: payload },
        headers: { "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret }) },
      });

    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, copy) => post(relays[copy % 2], '{"id":"evt_1"}')),
    );
    context.expect(answers.map(({ status }) => status)).toEqual(Array(50).fill(200));
    context.expect(answers.filter(({ headers }) => headers.has("x-anyhook-duplicate"))).toHaveLength(49);
    await receiver.received(1);
    await Promise.all(relays.map((relay) => relay.signal("SIGTERM")));
    context.expect(receiver.requests).toHaveLength(1);
    context
      .expect((await start().then(() => account.api.get("/events"))).body.events)
      .toMatchObject([{ deliveryAttempts: 1 }]);
  },
);

const canTrace = spawnSync("strace", ["-o", "/dev/null", "true"]).status === 0 || Boolean(process.env.CI);
if (!canTrace) console.warn("strace is not available, so the test of the embedded database's fsync is skipped.");

test.skipIf(!canTrace)("the embedded database syncs its log before a lone acknowledgement", async (context) => {
  const { env } = await deployment(context, EMBEDDED);
  const tracePath = join(env.ANYHOOK_DATA_DIR, "trace");
  const strace = ["strace", "-f", "--seccomp-bpf", "-y", "-e", "trace=fsync,write,writev", "-o", tracePath];
  const traced = await launch([...strace, ...commandOf("node", "--role", "ingest,api")], env);
  try {
    const account = await quickstart(traced.url);
    for (let sent = 0; sent < 3; sent++) await account.send();
  } finally {
    process.kill(Number(/"pid":(\d+)/.exec(traced.output())[1]), "SIGKILL");
    await traced.exited;
  }

  const steps = readFileSync(tracePath, "utf8").match(/fsync\(\d+<[^>]*pg_wal\/|HTTP\/1.1 20\d/g);
  const story = steps.map((step) => (step.startsWith("fsync") ? "sync" : step.slice(-3))).join(" ");
  context.expect(story).toMatch(/201( (sync )+200){3}/);
});
