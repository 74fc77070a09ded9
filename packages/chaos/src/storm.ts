import { setTimeout as sleep } from "node:timers/promises";
import { Seeded } from "@anyhook/testkit";
import { dealFaults } from "./faults.ts";
import { startProcesses } from "./fleet.ts";
import { post } from "./sender.ts";
import { row, shown, Trial } from "./trial.ts";
import { startWorkers } from "./workers/fleet.ts";

const BODY_BYTES = 200;
const APPS = 4;
const RESEND_MS = 50;

/** Each host's default load, and the bug that can be planted in it. */
export const HOSTS = {
  node: { start: startProcesses, events: 50_000, plant: "ack-before-commit" },
  edge: { start: startWorkers, events: 2000, plant: "hide-failed-r2-writes" },
};

export interface StormOptions {
  host: keyof typeof HOSTS;
  events: number;
  /** By default, each kind once. */
  faults?: number;
  seed: number;
  plant?: string;
  bucket?: boolean;
}

async function weather(trial: Trial, options: StormOptions): Promise<void> {
  const { ledger } = trial;
  const fleet = await HOSTS[options.host].start(trial, options);
  const { relays, proxies } = fleet;
  const paths: string[] = [];
  while (paths.length < APPS) paths.push(await relays[0].addApp({ url: trial.receiver.url, timeout_s: 5 }));

  const struck = new Map<string, number>();
  const replies = { refused: 0, refusedBySmall: 0, cut: 0 };
  let striking = false;
  let faultsLeft = true;

  /** As providers do, it sends each message until it hears a 200. Any relay may get the next try. */
  async function send(): Promise<void> {
    while (!trial.over && (faultsLeft || ledger.messages < options.events)) {
      if (!striking && ledger.missing > fleet.backlogEvents) {
        await sleep(RESEND_MS);
        continue;
      }
      const message = ledger.messages++;
      for (let tries = 0; !trial.over; tries++) {
        const relay = relays[(Math.floor(message / (2 * APPS)) + tries) % relays.length] as (typeof relays)[0];
        const reply = await post(relay.pool, paths[Math.floor(message / 2) % APPS] as string, ledger, message);
        if (reply.status === 200) break;
        trial.demand(reply.status === 0 || reply.isCleanRefusal, `A relay answered ${reply.status}.`);
        replies[reply.status === 0 ? "cut" : "refused"] += 1;
        if (reply.status === 503 && relay === relays[0]) replies.refusedBySmall += 1;
        ledger.noteSentAgain(message);
        await sleep(RESEND_MS);
      }
    }
  }

  async function strike(): Promise<void> {
    const random = new Seeded(`chaos ${options.seed}`);
    const targets = { trial, random, relays, proxies, refusals: () => replies.refusedBySmall };
    const kinds = Object.entries(fleet.faults);
    const dealt = dealFaults(random, kinds, options.faults ?? kinds.length);
    const spacing = options.events / (dealt.length + 1);
    for (const [index, [fault, inflict]] of dealt.entries()) {
      // Each fault meets a relay that is delivering again.
      const arrived = ledger.arrived + spacing / 10;
      const isDue = () => ledger.acknowledged >= (index + 1) * spacing && ledger.arrived >= arrived;
      if (!(await trial.progressTo(isDue))) throw new Error("The relays stopped making progress.");
      trial.say(`fault ${index + 1} of ${dealt.length}: ${fault}`);
      striking = true;
      await inflict(targets);
      striking = false;
      struck.set(fault, (struck.get(fault) ?? 0) + 1);
    }
    faultsLeft = false;
  }

  trial.say(`sending at least ${shown(options.events)} events to the ${options.host} host, with seed ${options.seed}`);
  fleet.begin?.();
  for (let sender = 0; sender < fleet.senders; sender++) void send();
  await strike();
  await trial.progressTo(() => ledger.acknowledged >= options.events && ledger.acknowledged === ledger.messages);
  await trial.compare();
  trial.demand(ledger.acknowledged >= options.events, "The relays stopped making progress.");
  row(replies.refused, "requests were refused with Retry-After, and sent again");
  row(replies.cut, "requests got no answer, and were sent again");
  await fleet.report?.();
  console.log("Faults");
  for (const [fault, count] of struck) row(count, fault);
}

/** Relays under full load, through one fault after another. The load goes on until the last fault is over. */
export const storm = (options: StormOptions) => Trial.run(BODY_BYTES, (trial) => weather(trial, options));
