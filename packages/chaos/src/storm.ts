import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { commandOf, ROOT, Seeded } from "@anyhook/testkit";
import { dealFaults, FAULTS, type Fault, type Targets } from "./faults.ts";
import { startProxy } from "./proxy.ts";
import { post } from "./sender.ts";
import { row, shown, Trial } from "./trial.ts";

const BODY_BYTES = 200;
const APPS = 4;
const SENDERS = 128;
const SMALL_SPOOL_BYTES = 512 * 1024;
/** Senders pause while this many are on their way, so that faults meet delivery as well as ingest. */
const BACKLOG_EVENTS = 50_000;
const RESEND_MS = 50;

export interface StormOptions {
  events: number;
  faults: number;
  seed: number;
  plant?: "ack-before-commit";
}

async function weather(trial: Trial, options: StormOptions): Promise<void> {
  const { ledger } = trial;
  const command = options.plant
    ? [process.execPath, join(ROOT, `dist/${options.plant}.js`), "serve"]
    : commandOf("node");
  const proxies = [await startProxy(trial.postgres.url), await startProxy(trial.postgres.url)] as const;
  for (const proxy of proxies) trial.atEnd(proxy.close);
  const relays: Targets["relays"] = [
    await trial.startRelay(command, proxies[0].url, { ANYHOOK_SPOOL_MAX_BYTES: `${SMALL_SPOOL_BYTES}` }),
    await trial.startRelay(command, proxies[1].url),
  ];
  const paths: string[] = [];
  while (paths.length < APPS) paths.push(await relays[0].addApp({ url: trial.receiver.url, timeout_s: 5 }));

  const struck = new Map<Fault, number>();
  const replies = { refused: 0, refusedBySmall: 0, cut: 0 };
  let striking = false;
  let faultsLeft = true;

  /** As providers do, it sends each message until it hears a 200. Any relay may get the next try. */
  async function send(): Promise<void> {
    while (!trial.over && (faultsLeft || ledger.messages < options.events)) {
      if (!striking && ledger.missing > BACKLOG_EVENTS) {
        await sleep(RESEND_MS);
        continue;
      }
      const message = ledger.messages++;
      for (let tries = 0; !trial.over; tries++) {
        const relay = relays[(Math.floor(message / (2 * APPS)) + tries) % 2] as (typeof relays)[0];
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
    const targets = { trial, random, relays, proxies: [...proxies], refusals: () => replies.refusedBySmall };
    const spacing = options.events / (options.faults + 1);
    // The planted bug hides the database's absence, so no spool would fill.
    const kinds = (Object.keys(FAULTS) as Fault[]).filter((fault) => !(options.plant && fault.endsWith("is full")));
    for (const [index, fault] of dealFaults(random, kinds, options.faults).entries()) {
      // Each fault meets a relay that is delivering again.
      const arrived = ledger.arrived + spacing / 10;
      const isDue = () => ledger.acknowledged >= (index + 1) * spacing && ledger.arrived >= arrived;
      if (!(await trial.progressTo(isDue))) throw new Error("The relays stopped making progress.");
      trial.say(`fault ${index + 1} of ${options.faults}: ${fault}`);
      striking = true;
      await FAULTS[fault](targets);
      striking = false;
      struck.set(fault, (struck.get(fault) ?? 0) + 1);
    }
    faultsLeft = false;
  }

  trial.say(`sending at least ${shown(options.events)} events through two relays, with seed ${options.seed}`);
  for (let sender = 0; sender < SENDERS; sender++) void send();
  await strike();
  await trial.progressTo(() => ledger.acknowledged >= options.events && ledger.acknowledged === ledger.messages);
  await trial.compare();
  trial.demand(ledger.acknowledged >= options.events, "The relays stopped making progress.");
  row(replies.refused, "requests were refused with Retry-After, and sent again");
  row(replies.cut, "requests got no answer, and were sent again");
  console.log("Faults");
  for (const [fault, count] of struck) row(count, fault);
}

/** Two relays under full load, through one fault after another. The load goes on until the last fault is over. */
export const storm = (options: StormOptions) => Trial.run(BODY_BYTES, (trial) => weather(trial, options));
