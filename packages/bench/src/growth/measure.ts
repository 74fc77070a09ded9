import type { Defer } from "../cleanup.ts";
import { figure, table } from "../output.ts";
import { countedStatements, resetStatements } from "../statements.ts";
import { median, sum } from "../statistics.ts";
import { OPERATIONS, type Operation } from "./operations.ts";
import { buildWorld, type Size, type World } from "./world.ts";

const REPEATS = 5;
const HIGHEST_RATIO = 1.5;

async function costOf(serverUrl: string, world: World, operation: Operation) {
  const step = await operation(world);
  await resetStatements(serverUrl);
  const rows = await step();
  const statements = await countedStatements(serverUrl);
  return { rows, ms: sum(statements.map(({ ms }) => ms)), buffers: sum(statements.map(({ buffers }) => buffers)) };
}

type Cost = Awaited<ReturnType<typeof costOf>>;

/** The median of the buffers and the least time in each world. They take turns, after a round that only warms up. */
async function costsOf(serverUrl: string, worlds: World[], operation: Operation): Promise<Cost[]> {
  const costs = worlds.map((): Cost[] => []);
  for (let round = 0; round <= REPEATS; round++) {
    for (const [index, world] of worlds.entries()) costs[index]?.push(await costOf(serverUrl, world, operation));
  }
  return costs.map(([, ...measured]) => {
    const of = (key: keyof Cost) => measured.map((cost) => cost[key]);
    return { rows: median(of("rows")), ms: Math.min(...of("ms")), buffers: median(of("buffers")) };
  });
}

/** Other work on the machine can change an operation's time, but not the number of buffers it touches. */
export async function measureGrowth(defer: Defer, serverUrl: string, base: Size, only = ""): Promise<string> {
  const worlds: World[] = [];
  for (const size of [base, { ...base, events: base.events * 10 }, { ...base, apps: base.apps * 10 }]) {
    console.log(`Storing ${figure(size.events)} events in ${figure(size.apps)} apps`);
    worlds.push(await buildWorld(defer, serverUrl, size));
  }

  const lines = [["", "Rows", "Buffers", "ms", "10× events: buffers, time", "10× apps: buffers, time", ""]];
  for (const [name, operation] of Object.entries(OPERATIONS).filter(([name]) => name.includes(only))) {
    const [small, ...large] = (await costsOf(serverUrl, worlds, operation)) as [Cost, ...Cost[]];
    // A scan that runs out of time gives a short page, whose cost says too little.
    const rowsDiffer = large.some(({ rows }) => rows !== small.rows);
    const ratios = large.map(
      ({ buffers, ms }) => `${(buffers / small.buffers).toFixed(2)}, ${(ms / small.ms).toFixed(2)}`,
    );
    const grows = (key: keyof Cost) => large.some((cost) => cost[key] >= HIGHEST_RATIO * small[key]);
    const verdict = rowsDiffer ? "ROWS DIFFER" : grows("buffers") ? "GROWS" : grows("ms") ? "SLOWER" : "flat";
    lines.push([name, ...[small.rows, small.buffers, small.ms].map(figure), ...ratios, verdict]);
  }
  return table(lines);
}
