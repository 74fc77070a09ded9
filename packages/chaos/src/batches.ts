import { setTimeout as sleep } from "node:timers/promises";
import { ADMIN_TOKEN, quickstart, Seeded, startReceiver, until } from "@anyhook/testkit";
import { dealFaults, FAULTS, type Targets } from "./faults.ts";
import { startProcesses } from "./fleet.ts";
import type { RelayUnderTest } from "./relay-under-test.ts";
import { row, Trial } from "./trial.ts";

const SENDERS = 4;
/** Small ones share a commit with others, and large ones have their own. */
const SIZES = [2, 5, 20, 150, 400];
const AIMED_AT_ITEMS = 2000;
const PAUSE_MS = 20;
/** Senders pause while this many items are on their way, so that the run ends soon after its last fault. */
const BACKLOG_ITEMS = 10_000;
const DRAIN_MS = 300_000;

export interface BatchOptions {
  faults: number;
  seed: number;
  plant?: string;
}

interface Batch {
  size: number;
  isAcknowledged: boolean;
  /** The event id that each item arrived with, by its place. */
  arrived: Map<number, string>;
}

/** The spaces and the long integer show an item that was written anew. */
const itemText = (batch: number, place: number) => `{ "batch": ${batch}, "place": ${place}, "n": 9007199254740993 }`;

async function endure(trial: Trial, options: BatchOptions): Promise<void> {
  const { relays, proxies } = await startProcesses(trial, options);
  const random = new Seeded(`batches ${options.seed}`);
  const sent: Batch[] = [];
  const items = { acknowledged: 0, arrived: 0, altered: 0, storedTwice: 0 };

  const receiver = await startReceiver(({ body, headers }) => {
    receiver.requests.length = 0;
    const [batch = -1, place = -1] = `${body}`.match(/\d+/g)?.map(Number) ?? [];
    const [arrived, eventId] = [sent[batch]?.arrived, `${headers["x-anyhook-event-id"]}`];
    if (!arrived || `${body}` !== itemText(batch, place)) items.altered += 1;
    else if (!arrived.has(place)) {
      arrived.set(place, eventId);
      items.arrived += 1;
    } else if (arrived.get(place) !== eventId) items.storedTwice += 1;
    return 204;
  });
  trial.atEnd(receiver.close);
  trial.progress = items;
  const { api, app_slug, inbound_url } = await quickstart(relays[0].url, {}, ADMIN_TOKEN);
  const app = `/apps/${app_slug}`;
  const { status } = await api.patch(app, { split: true, destinations: [{ url: receiver.url, timeout_s: 5 }] });
  if (status !== 200) throw new Error(`Changing the app answered ${status}.`);

  let striking = false;
  let faultsLeft = true;
  /** No batch is sent twice, as a second try would fill in whatever a crash had left out of the first. */
  async function post({ pool }: RelayUnderTest, size: number): Promise<void> {
    const batch: Batch = { size, isAcknowledged: false, arrived: new Map() };
    const number = sent.push(batch) - 1;
    const body = `[${Array.from({ length: size }, (_, place) => itemText(number, place))}]`;
    const answer = await pool.request({ method: "POST", path: new URL(inbound_url).pathname, body }).catch(() => null);
    await answer?.body.dump();
    batch.isAcknowledged = answer?.statusCode === 200;
    if (batch.isAcknowledged) items.acknowledged += size;
  }

  async function keepSending(): Promise<void> {
    for (; faultsLeft && !trial.over; await sleep(PAUSE_MS)) {
      const hasRoom = items.acknowledged - items.arrived <= BACKLOG_ITEMS * (striking ? 2 : 1);
      if (hasRoom) await post(random.pick(relays), random.pick(SIZES));
    }
  }

  // Timed once. On a slow machine the spool answers for a batch that is still being stored, and the next waits behind it.
  const startMs = performance.now();
  await post(relays[0], AIMED_AT_ITEMS);
  const storingMs = performance.now() - startMs;

  /** After the other faults the spool usually completes a write, so this one is aimed at the middle of a large batch. */
  async function killWhileStoring({ random: chance }: Targets): Promise<void> {
    const relay = chance.pick(relays);
    const waitMs = (storingMs * chance.between(20, 80)) / 100;
    await Promise.all([post(relay, AIMED_AT_ITEMS), sleep(waitMs).then(() => relay.kill())]);
    await relay.restart();
  }

  const senders = Array.from({ length: SENDERS }, keepSending);
  const faultRandom = new Seeded(`chaos ${options.seed}`);
  // One kind cuts off a destination that this experiment does not use.
  const kinds = Object.entries(FAULTS).filter(([fault]) => !fault.includes("destination"));
  const aimed = ["kill -9 of a relay as it stores a large batch", killWhileStoring] as const;
  const dealt = dealFaults(faultRandom, kinds, options.faults).flatMap((kind) => [aimed, kind]);
  for (const [index, [fault, inflict]] of dealt.slice(0, options.faults).entries()) {
    // Each fault meets relays that are storing and delivering again.
    const before = { ...items };
    const isBusy = () => items.acknowledged > before.acknowledged + 2000 && items.arrived > before.arrived;
    await until("the relays to make progress", isBusy, DRAIN_MS);
    trial.say(`fault ${index + 1} of ${options.faults}: ${fault}`);
    striking = true;
    await inflict({ trial, random: faultRandom, relays, proxies, refusals: () => 0 });
    striking = false;
  }
  faultsLeft = false;
  await Promise.all(senders);

  async function isAllDelivered(): Promise<boolean> {
    if (relays.some((relay) => relay.spooledFiles() > 0)) return false;
    return (await api.get(`${app}/health`)).body.destinations?.[0].backlog === 0;
  }
  await until("the spools and the backlog to empty", isAllDelivered, DRAIN_MS);
  trial.say("done");

  const count = (holds: (batch: Batch) => boolean) => sent.filter(holds).length;
  const partial = count(({ size, arrived }) => arrived.size > 0 && arrived.size < size);
  const lost = count(({ isAcknowledged, arrived }) => isAcknowledged && arrived.size === 0);
  const unanswered = sent.filter(({ isAcknowledged }) => !isAcknowledged);
  row(sent.length - unanswered.length, "batches acknowledged");
  row(items.arrived, "items arrived, with the bytes that they had in their batch");
  row(unanswered.filter(({ size, arrived }) => arrived.size === size).length, "batches had no 200, and arrived whole");
  row(unanswered.filter(({ arrived }) => arrived.size === 0).length, "batches had no 200, and none of them arrived");
  row(partial, "batches arrived in part");
  row(lost, "acknowledged batches were lost");
  trial.demand(partial === 0, `${partial} batches were stored in part.`);
  trial.demand(lost === 0, `${lost} acknowledged batches never arrived.`);
  trial.demand(items.altered === 0, `${items.altered} items arrived with other bytes.`);
  trial.demand(items.storedTwice === 0, `${items.storedTwice} items were stored twice.`);
}

/** Two relays split batches through one fault after another. The experiment keeps its own count, not the ledger's. */
export const batches = (options: BatchOptions) => Trial.run(0, (trial) => endure(trial, options));
