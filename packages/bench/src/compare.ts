// The relay beside what a team would build instead. docs/performance.md gives the method.
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "@anyhook/testkit";
import { chart } from "./compare/chart.ts";
import { CONTENDERS, type Name } from "./compare/contenders.ts";
import { figuresTable, type Results, targetsTable } from "./compare/report.ts";
import { trial } from "./compare/trial.ts";
import { countOf, refuse, requireProgram } from "./flags.ts";
import { describeMachine, figure } from "./output.ts";
import { meanPayloadBytes, payloads } from "./payloads.ts";
import { CONNECTIONS } from "./saturate.ts";

const OUTPUT = join(ROOT, "packages/bench/dist/results");

const { values: flags } = parseArgs({
  options: {
    only: { type: "string", default: Object.keys(CONTENDERS).join() },
    runs: { type: "string", default: "3" },
    seconds: { type: "string", default: "7" },
    rate: { type: "string", default: "200" },
    "skip-latency": { type: "boolean" },
    profile: { type: "boolean" },
  },
});
const names = flags.only.split(",").map((name) => name.trim()) as Name[];
const runs = countOf("runs", flags.runs);
const seconds = countOf("seconds", flags.seconds);
const ratePerS = flags["skip-latency"] ? undefined : countOf("rate", flags.rate);

if (!names.every((name) => name in CONTENDERS))
  refuse(`--only takes a list of: ${Object.keys(CONTENDERS).join(", ")}.`);
requireProgram("wrk");
if (names.includes("bullmq")) requireProgram("redis-server");
if (names.includes("relay-bucket")) requireProgram("minio", "conda-forge's minio-server has it.");

const machine = describeMachine();
console.log(machine);
console.log(
  `${payloads.length} payloads of ${figure(meanPayloadBytes)} bytes on average, on ${CONNECTIONS} connections`,
);
mkdirSync(OUTPUT, { recursive: true });

const results: Results = new Map(names.map((name) => [name, []]));
// In turns, so that a slow minute of the machine's does not fall on one contender.
for (let run = 1; run <= runs; run++) {
  for (const [name, trials] of results) {
    const profiled = flags.profile && name.startsWith("relay");
    const profileDirectory = profiled ? mkdtempSync(join(OUTPUT, `${name}-`)) : undefined;
    const figures = await trial(name, { seconds, ratePerS, profileDirectory });
    trials.push(figures);
    console.log(
      `Run ${run}, ${name}: all ${figure(figures.events)} arrived, ${figure(figures.deliveredPerS)} a second`,
    );
  }
}

console.log(`\n${figuresTable(results)}\n\n${targetsTable(results)}\n`);
const record = { machine, seconds, ratePerS, meanPayloadBytes, runs: Object.fromEntries(results) };
writeFileSync(join(OUTPUT, "compare.json"), `${JSON.stringify(record, null, 2)}\n`);
writeFileSync(join(OUTPUT, "compare.svg"), chart(results, ratePerS));
console.log(`Wrote compare.json and compare.svg in ${OUTPUT}`);
