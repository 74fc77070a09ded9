// What each operation costs at ten times the events or the apps; or what a large --replay or a --search costs.
import { parseArgs } from "node:util";
import { withCleanup } from "./cleanup.ts";
import { countOf } from "./flags.ts";
import { measureGrowth } from "./growth/measure.ts";
import { measureReplay } from "./growth/replay.ts";
import { measureSearch } from "./growth/search.ts";
import { describeMachine } from "./output.ts";
import { COUNTING_POSTGRES } from "./statements.ts";
import { postgresStore } from "./stores.ts";

const { values: flags } = parseArgs({
  options: {
    events: { type: "string" },
    apps: { type: "string", default: "1000" },
    only: { type: "string" },
    replay: { type: "boolean" },
    search: { type: "boolean" },
  },
});
const events = countOf("events", flags.events ?? (flags.replay || flags.search ? "1000000" : "100000"));
const apps = countOf("apps", flags.apps);

console.log(describeMachine());
const report = await withCleanup(async (defer) => {
  if (flags.replay) return measureReplay(defer, (await postgresStore(defer)).url, events);
  if (flags.search) return measureSearch(defer, (await postgresStore(defer)).url, events);
  // An automatic analyze could change the plans halfway.
  const { url } = await postgresStore(defer, { ...COUNTING_POSTGRES, autovacuum: "off" });
  return measureGrowth(defer, url, { events, apps }, flags.only);
});
console.log(`\n${report}`);
