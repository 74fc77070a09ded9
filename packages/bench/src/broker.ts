// RabbitMQ beside an HTTP destination, and then killed under ordered events. It exits with 1 if either misses its bar.
import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN_TOKEN, BROKER_USER, quickstart, startRabbitMq, until } from "@anyhook/testkit";
import { type Channel, connect } from "amqplib";
import { withCleanup } from "./cleanup.ts";
import { requireProgram } from "./flags.ts";
import { describeMachine, figure, table } from "./output.ts";
import { PROVIDER_SECRET } from "./payloads.ts";
import { saturate } from "./saturate.ts";
import { githubAccount, serve } from "./serve.ts";
import { startSink } from "./sink.ts";
import { median } from "./statistics.ts";
import { postgresStore } from "./stores.ts";

const [RUNS, RUN_S, WARM_UP_S] = [3, 5, 2];
const LEAST_RATIO = 0.5;
const [KEYS, EVENTS_PER_KEY] = [50, 200];
const QUEUE = "events";

type Account = Awaited<ReturnType<typeof quickstart>>;
type Broker = Awaited<ReturnType<typeof startRabbitMq>>;

async function withQueue<Value>(broker: Broker, use: (channel: Channel) => Promise<Value>): Promise<Value> {
  const connection = await connect(broker.urlAt(), { noDelay: true });
  const channel = await connection.createChannel();
  await channel.assertQueue(QUEUE, { durable: true });
  return use(channel).finally(() => connection.close());
}

async function brokerAccount(relayUrl: string, broker: Broker, app: object, options = {}): Promise<Account> {
  const account = await quickstart(relayUrl, app, ADMIN_TOKEN);
  const destination = { kind: "amqp", url: broker.urlAt(), routing_key: QUEUE, ...options };
  const { status, body } = await account.api.post(`/apps/${account.app_slug}/destinations`, destination);
  if (status !== 201) throw new Error(body.detail);
  return account;
}

const healthOf = async ({ api, app_slug }: Account) => (await api.get(`/apps/${app_slug}/health`)).body.destinations[0];
const drained = (account: Account) =>
  until("the backlog to go", async () => (await healthOf(account)).backlog === 0, 300_000);

/** The clock runs until the last acknowledged event is recorded as delivered. */
async function fullLoad(account: Account, seconds: number, scratch: string) {
  const { startMs, ids } = await saturate(account.inbound_url, seconds, scratch);
  await drained(account);
  return { ids, perS: (1000 * ids.length) / (performance.now() - startMs) };
}

async function sideBySide(relay: { url: string; scratch: string }, broker: Broker): Promise<boolean> {
  const sink = await startSink();
  const overHttp = await githubAccount(relay.url, sink);
  const overAmqp = await brokerAccount(relay.url, broker, { source: "github", provider_secrets: [PROVIDER_SECRET] });
  await withQueue(broker, (channel) => channel.purgeQueue(QUEUE));
  async function round(seconds: number): Promise<[number, number]> {
    const http = await fullLoad(overHttp, seconds, relay.scratch);
    await sink.arrivals(http.ids);
    const amqp = await fullLoad(overAmqp, seconds, relay.scratch);
    const { messageCount } = await withQueue(broker, (channel) => channel.purgeQueue(QUEUE));
    if (messageCount < amqp.ids.length)
      throw new Error(`The queue holds ${messageCount} of ${amqp.ids.length} events.`);
    return [http.perS, amqp.perS];
  }
  await round(WARM_UP_S);
  const rounds: [number, number][] = [];
  while (rounds.length < RUNS) rounds.push(await round(RUN_S));
  sink.close();
  const ratio = median(rounds.map(([http, amqp]) => amqp / http));
  console.log(table([["HTTP, a second", "RabbitMQ, a second"], ...rounds.map((pair) => pair.map(figure))]));
  console.log(`\nThe median ratio is ${figure(ratio)}.`);
  return ratio >= LEAST_RATIO;
}

async function killedUnderLoad(relayUrl: string, broker: Broker): Promise<boolean> {
  const account = await brokerAccount(relayUrl, broker, {}, { order_key: "key", retry_schedule: ["2s", "30s", "1m"] });
  const queued = () =>
    withQueue(broker, (channel) => channel.checkQueue(QUEUE)).then(({ messageCount }) => messageCount);
  await withQueue(broker, (channel) => channel.purgeQueue(QUEUE));
  const total = KEYS * EVENTS_PER_KEY;
  const sending = Array.from({ length: KEYS }, async (_, key) => {
    for (let place = 0; place < EVENTS_PER_KEY; place++) await account.send(JSON.stringify({ key, place }));
  });
  const beforeKill = await until("a tenth to arrive", () => queued().then((count) => count > total / 10 && count));
  await broker.kill();
  await sleep(2000);
  await Promise.all([broker.start(), ...sending]);
  await drained(account);

  const count = await queued();
  const latestPlaces: number[] = Array(KEYS).fill(-1);
  let [read, repeated, misplaced] = [0, 0, 0];
  await withQueue(broker, async (channel) => {
    const note = ({ key, place }: { key: number; place: number }) => {
      const step = place - (latestPlaces[key] as number);
      if (step === 0) repeated++;
      else if (step !== 1) misplaced++;
      latestPlaces[key] = place;
      read++;
    };
    await channel.consume(QUEUE, (message) => note(JSON.parse(`${message?.content}`)), { noAck: true });
    await until("every message", () => read === count);
  });
  console.log(
    `Killed after about ${beforeKill} of ${total} events: ${count - repeated} arrived, ${repeated} twice, ${misplaced} out of order.`,
  );
  return count - repeated === total && misplaced === 0;
}

requireProgram("wrk");
console.log(`${describeMachine()}\n`);
await withCleanup(async (defer) => {
  const broker = await startRabbitMq();
  defer(broker.stop);
  const relay = await serve(defer, "node", (await postgresStore(defer)).url);
  const results = [await sideBySide(relay, broker), await killedUnderLoad(relay.url, broker)];
  const leaked = [BROKER_USER.password, encodeURIComponent(BROKER_USER.password)].some((text) =>
    relay.output().includes(text),
  );
  console.log(`The broker's password is ${leaked ? "" : "not "}in the relay's log.`);
  if (leaked || results.includes(false)) process.exitCode = 1;
});
