import { setTimeout as sleep } from "node:timers/promises";
import { type Seeded, until } from "@anyhook/testkit";
import type { DatabaseProxy } from "./proxy.ts";
import type { RelayUnderTest } from "./relay-under-test.ts";
import type { Trial } from "./trial.ts";

export interface Targets {
  trial: Trial;
  random: Seeded;
  /** The first has the small spool. */
  relays: [RelayUnderTest, ...RelayUnderTest[]];
  proxies: DatabaseProxy[];
  /** How many requests the relay with the small spool has refused. */
  refusals(): number;
}

/** Each does its damage, and resolves when all is running again. */
export type Faults = Record<string, (targets: Targets) => Promise<void>>;

export const FAULTS: Faults = {
  async "kill -9 of a relay"({ random, relays }) {
    const relay = random.pick(relays);
    await relay.kill();
    await relay.restart();
  },

  async "kill -9 of Postgres"({ trial: { postgres }, random }) {
    await postgres.kill();
    await sleep(random.between(0, 500));
    await postgres.start();
  },

  async "kill -9 of Postgres, then of a relay that is spooling"({ trial: { postgres }, random, relays }) {
    const relay = random.pick(relays);
    await postgres.kill();
    await sleep(random.between(200, 700));
    await relay.kill();
    await Promise.all([relay.restart(), postgres.start()]);
  },

  async "kill -9 of Postgres, then of a relay as its spool drains"({ trial: { postgres }, random, relays }) {
    const relay = relays[1] ?? relays[0];
    await postgres.kill();
    await sleep(1000);
    await postgres.start();
    await sleep(random.between(100, 1200));
    await relay.kill();
    await relay.restart();
  },

  async "connections to Postgres cut, with answers lost"({ random, proxies }) {
    await random.pick(proxies).cut(random.pick([20, 200, 1000]));
  },

  async "connections to the destination cut, with answers lost"({ trial, random }) {
    await trial.receiver.cut(random.pick([5, 50, 300]));
  },
};

export const FULL_SPOOL_FAULT: Faults = {
  async "Postgres away until a spool is full"({ trial: { postgres }, relays: [relay], refusals }) {
    await postgres.kill();
    const before = refusals();
    await until("a full spool to refuse", () => refusals() > before && relay.output().includes("spool_full"));
    await postgres.start();
  },
};

/** Every kind once, in a seeded order, and then again. */
export function dealFaults<Fault>(random: Seeded, kinds: Fault[], count: number): Fault[] {
  const deck: Fault[] = [];
  return Array.from({ length: count }, () => {
    if (deck.length === 0) deck.push(...kinds);
    return deck.splice(random.between(0, deck.length - 1), 1)[0] as Fault;
  });
}
