import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "@anyhook/testkit";
import { post } from "./load.ts";
import { must, type Scene } from "./scene.ts";

/** How long to wait for a delivery before it is reported as never having come. */
const PATIENCE_MS = 120_000;
const WARM_UP_EVENTS = 20;
const PADDING = " ".repeat(1000);

/** One event of the healthy account. Its delays count from when it was due, so a stall shows in all that it holds up. */
export interface Probe {
  dueMs: number;
  answeredMs: number;
  status: number;
  /** Whether its first attempt is answered with a 500. */
  failsOnce: boolean;
  arrivalsMs: number[];
}

export const acknowledgementMs = ({ dueMs, answeredMs }: Probe) => answeredMs - dueMs;
export const deliveryMs = ({ dueMs, arrivalsMs }: Probe) => (arrivalsMs[0] ?? Number.POSITIVE_INFINITY) - dueMs;
export const longest = (probes: Probe[], delayOf: (probe: Probe) => number) => percentile(probes.map(delayOf), 1);

/** An account that sends 1 KB events at an even rate, to a destination with these options that answers at once. */
export async function healthyAccount(scene: Scene, destination: object = {}) {
  const all: Probe[] = [];
  const receiver = await scene.newReceiver(({ body }) => {
    const probe = all[Number(body.toString())] as Probe;
    return probe.arrivalsMs.push(performance.now()) === 1 && probe.failsOnce ? 500 : 200;
  });
  const account = await scene.newAccount();
  await must(account, "POST", "/apps/webhooks/destinations", { url: receiver.url, ...destination });

  async function send(dueMs: number, failsOnce: boolean): Promise<Probe> {
    const probe: Probe = { dueMs, answeredMs: 0, status: 0, failsOnce, arrivalsMs: [] };
    probe.status = await post(account.inbound_url, `${all.push(probe) - 1}${PADDING}`);
    probe.answeredMs = performance.now();
    return probe;
  }

  /** Sends for as long as `work` lasts, and then waits for every acknowledged event to be delivered. */
  async function during(work: () => Promise<unknown>, { perS = 50, failEvery = 0 } = {}): Promise<Probe[]> {
    const sent: Promise<Probe>[] = [];
    const startMs = performance.now();
    const nextDueMs = () => startMs + (sent.length * 1000) / perS;
    const sendDue = () => {
      while (nextDueMs() <= performance.now())
        sent.push(send(nextDueMs(), failEvery > 0 && sent.length % failEvery === 0));
    };
    const timer = setInterval(sendDue, 1);
    sendDue();
    await work().finally(() => clearInterval(timer));

    const probes = await Promise.all(sent);
    const isAwaited = ({ status, failsOnce, arrivalsMs }: Probe) =>
      status === 200 && arrivalsMs.length < (failsOnce ? 2 : 1);
    const giveUpAtMs = performance.now() + PATIENCE_MS;
    while (probes.some(isAwaited) && performance.now() < giveUpAtMs && scene.relay.running()) await sleep(50);
    return probes;
  }

  for (let events = 0; events < WARM_UP_EVENTS; events++) await send(performance.now(), false);
  await receiver.received(WARM_UP_EVENTS);
  return { during };
}

/** Reports how many events got no 200, and the longest wait for an answer. */
export function reportAnswers({ report }: Scene, label: string, probes: Probe[], atMostMs: number): void {
  const refused = probes.filter(({ status }) => status !== 200).length;
  report({ what: `${label}, events with no 200 of ${probes.length}`, value: refused, atMost: 0 });
  report({ what: `${label}, slowest answer`, value: longest(probes, acknowledgementMs), unit: "ms", atMost: atMostMs });
}
