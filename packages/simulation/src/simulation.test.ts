import { join } from "node:path";
import { ROOT } from "@anyhook/testkit";
import { afterAll, expect, inject, test } from "vitest";
import { openDatabase } from "./database.ts";
import { PLANTS } from "./plants.ts";
import { simulate } from "./simulate.ts";
import { Totals } from "./totals.ts";

const SEEDS = 12;
const MOST_SEEDS = 150;

const database = await openDatabase(inject("postgresUrl"), join(ROOT, "migrations"));
afterAll(() => database.close());

test("the relay keeps its promises under every kind of fault", async () => {
  const totals = new Totals();
  const unstruck = () => [...totals.struck].filter(([, count]) => count === 0);
  for (let seed = 1; seed <= SEEDS || (unstruck().length > 0 && seed < MOST_SEEDS); seed++) {
    const result = await simulate(database, seed);
    expect(result.breaches, `pnpm simulate --seed ${seed}`).toEqual([]);
    totals.add(result);
  }
  expect(unstruck()).toEqual([]);
  expect(totals.recovered).toBeGreaterThan(0);
  expect(totals.arrived).toBeGreaterThan(SEEDS);
});

test("a seed plays out the same whatever ran before it", async () => {
  const traces = [];
  for (const seed of [3, 4, 4, 3]) traces.push((await simulate(database, seed)).trace);
  expect(traces[0]).not.toEqual(traces[1]);
  expect(traces.toReversed()).toEqual(traces);
});

// The promise that each bug breaks, and the faults that bring it out. With only those, the search is short.
const AWAY = ["database outage", "statement stalled", "answer stalled"];
const CATCHES = {
  "ack-before-commit": ["lost", ["statement failed"]],
  "ack-before-spool-write": ["lost", [...AWAY, "disk full"]],
  "drop-spool-before-commit": ["lost", [...AWAY, "statement failed"]],
  "forget-old-secrets": ["secrets", [...AWAY, "secret replaced"]],
  "keep-old-secrets": ["secrets", [...AWAY, "secret replaced"]],
  "change-bytes": ["bytes", []],
  "send-twice": ["repeats", ["destination flapped"]],
  "ignore-fence": ["fence", ["statement stalled", "destination hung"]],
  "ignore-order": ["order", []],
  "ignore-cap": ["cap", []],
  "ignore-rate": ["rate", []],
  "ignore-duplicates": ["duplicates", ["provider sent a duplicate"]],
  "ignore-waits": ["waits", ["destination flapped"]],
  "forget-attempts": ["attempts", ["destination flapped"]],
  "all-clear-on-edit": ["allClear", ["destination paused"]],
  "skip-the-log": ["recovery", ["request lost"]],
  "endless-lease": ["outcomes", ["crash"]],
  "keep-erased-bytes": ["archive", ["bucket failed"]],
  "keep-dead-objects": ["archive", ["bucket failed"]],
};

// Where a search from seed 1 was long, it starts at the seed that last caught the bug.
const FIRST_SEEDS = { "forget-old-secrets": 12, "keep-old-secrets": 53, "all-clear-on-edit": 16, "ignore-cap": 5 };

test.for(Object.keys(PLANTS))("the planted bug %s is caught", async (name) => {
  const [promise, faults] = CATCHES[name];
  const breachesOf = async (seed, plant) => (await simulate(database, seed, plant, faults)).breaches;
  const isBroken = (breach) => breach.startsWith(`${promise}:`);
  let seed = FIRST_SEEDS[name] ?? 1;
  const lastSeed = seed + MOST_SEEDS;
  while (seed < lastSeed && !(await breachesOf(seed, PLANTS[name])).some(isBroken)) seed++;
  expect(seed).toBeLessThan(lastSeed);
  expect(await breachesOf(seed, {})).toEqual([]);
});
