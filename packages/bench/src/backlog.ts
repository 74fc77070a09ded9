// What each kind of bad neighbour costs a healthy account. It exits with 1 if a figure misses its bar.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "@anyhook/testkit";
import { deepBacklog } from "./backlog/deep-backlog.ts";
import { floods } from "./backlog/floods.ts";
import { hangingDestinations } from "./backlog/hanging-destinations.ts";
import { hugeBodies } from "./backlog/huge-bodies.ts";
import { idleListeners } from "./backlog/idle-listeners.ts";
import { longFreeze } from "./backlog/long-freeze.ts";
import { manyBacklogs } from "./backlog/many-backlogs.ts";
import { type Finding, type Neighbour, openScene } from "./backlog/scene.ts";
import { shortFreeze } from "./backlog/short-freeze.ts";
import { spinningScripts } from "./backlog/spinning-scripts.ts";
import { stalledUploads } from "./backlog/stalled-uploads.ts";
import { withCleanup } from "./cleanup.ts";
import { refuse } from "./flags.ts";
import { describeMachine, figure } from "./output.ts";

const NEIGHBOURS: Record<string, Neighbour> = {
  "huge-bodies": hugeBodies,
  "hanging-destinations": hangingDestinations,
  "spinning-scripts": spinningScripts,
  "many-backlogs": manyBacklogs,
  "stalled-uploads": stalledUploads,
  floods,
  "short-freeze": shortFreeze,
  "idle-listeners": idleListeners,
  "long-freeze": longFreeze,
  "deep-backlog": deepBacklog,
};

const { values: flags } = parseArgs({
  options: {
    /** Names of neighbours, with commas between. */
    only: { type: "string", default: Object.keys(NEIGHBOURS).join() },
    /** Another checkout, already built, to measure in place of this one. */
    checkout: { type: "string", default: ROOT },
    /** Multiplies counts and durations. Below 1 it only shows that the benchmark runs. */
    scale: { type: "string", default: "1" },
    /** Leaves out the neighbours that freeze Postgres or count its statements. */
    embedded: { type: "boolean", default: false },
  },
});
const names = flags.only.split(",").map((name) => name.trim());
if (!names.every((name) => name in NEIGHBOURS)) refuse(`--only takes any of: ${Object.keys(NEIGHBOURS).join(", ")}.`);
const scale = Number(flags.scale);
if (!(scale > 0)) refuse("--scale must be a number above 0.");
const program = resolve(process.env.INIT_CWD ?? "", flags.checkout, "dist/anyhook.js");
if (!existsSync(program)) refuse(`There is no build. Run this in ${join(program, "../..")}: npx -y pnpm build`);

function report({ what, value, unit = "", atMost }: Finding): void {
  const met = atMost === undefined || value <= atMost;
  const bar = atMost === undefined ? "" : ` (at most ${figure(atMost)}: ${met ? "met" : "MISSED"})`;
  console.log(`  ${what}: ${Number.isFinite(value) ? `${figure(value)} ${unit}`.trim() : "never"}${bar}`);
  if (!met) process.exitCode = 1;
}

console.log(`${program} at scale ${scale}, on ${flags.embedded ? "the embedded database" : "Postgres"}`);
console.log(describeMachine());
for (const name of names) {
  const { about, needsPostgres, run } = NEIGHBOURS[name] as Neighbour;
  if (needsPostgres && flags.embedded) continue;
  console.log(`\n${name}: ${about}`);
  await withCleanup(async (defer) => run(await openScene(defer, { program, scale, embedded: flags.embedded, report })));
}
