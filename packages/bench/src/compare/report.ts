import { figure, table } from "../output.ts";
import { median } from "../statistics.ts";
import { CONTENDERS, type Name } from "./contenders.ts";
import type { Figures } from "./trial.ts";

export type Results = Map<Name, Figures[]>;
export type Measure = keyof Figures;

const TITLES: Partial<Record<Measure, string>> = {
  deliveredPerS: "Delivered a second",
  acknowledgedPerS: "Acknowledged a second",
  acknowledgeP50Ms: "Acknowledgement, median, ms",
  acknowledgeP99Ms: "Acknowledgement, 99th percentile, ms",
  endToEndP50Ms: "End to end, median, ms",
  endToEndP99Ms: "End to end, 99th percentile, ms",
  generatorLateP99Ms: "The generator's own lateness, 99th percentile, ms",
  cpuUs: "CPU per event, Node, µs",
  storeCpuUs: "CPU per event, store, µs",
  memoryMb: "Peak memory, Node, MB",
  storeMb: "Memory, store, MB",
  diskBytes: "Disk per event, bytes",
  restartMs: "Restart to ready, ms",
  recoverMs: "The same after `kill -9`, ms",
};

/** Null where it was not measured. */
export function spreadOf(results: Results, name: Name, measure: Measure) {
  const values = (results.get(name) ?? []).flatMap((figures) => figures[measure] ?? []);
  return values.length > 0 ? { median: median(values), least: Math.min(...values), most: Math.max(...values) } : null;
}

/** Each figure is the median of the runs, with the least and the most. */
export function figuresTable(results: Results): string {
  const names = [...results.keys()];
  function cell(name: Name, measure: Measure): string {
    const spread = spreadOf(results, name, measure);
    if (!spread) return "";
    const { median, least, most } = spread;
    return least === most ? figure(median) : `${figure(median)} (${figure(least)}–${figure(most)})`;
  }
  const rows = Object.entries(TITLES).map(([key, title]) => [
    title,
    ...names.map((name) => cell(name, key as Measure)),
  ]);
  return table([
    ["", ...names.map((name) => CONTENDERS[name].title)],
    ...rows.filter((row) => row.slice(1).some(Boolean)),
  ]);
}

/** The project's targets, on medians. One that needs a contender or a phase that was left out is not listed. */
export function targetsTable(results: Results): string {
  const of = (name: Name, measure: Measure) => spreadOf(results, name, measure)?.median ?? Number.NaN;
  const relay = (measure: Measure) => of("relay-postgres", measure);
  const peers = (measure: Measure) => [of("bullmq", measure), of("pg-boss", measure)];
  const overBetterPeer = (measure: Measure) => relay(measure) / Math.min(...peers(measure));
  const rate = "deliveredPerS";
  const targets: [string, number, "at least" | "at most", number][] = [
    ["Delivered a second, over the faster peer's", relay(rate) / Math.max(...peers(rate)), "at least", 2],
    ["Over 100 apps: the same", of("relay-100-apps", rate) / Math.max(...peers(rate)), "at least", 1.3],
    ["With 1,000 order keys: the same", of("relay-ordered", rate) / Math.max(...peers(rate)), "at least", 1.3],
    ["Delivered a second, over that with no storage", relay(rate) / of("no-storage", rate), "at least", 0.8],
    ["99th-percentile acknowledgement, over the better peer's", overBetterPeer("acknowledgeP99Ms"), "at most", 1],
    ["99th-percentile end to end, over the better peer's", overBetterPeer("endToEndP99Ms"), "at most", 1],
    ["Embedded: delivered a second, over pg-boss's", of("relay-embedded", rate) / of("pg-boss", rate), "at least", 1],
    ["With a script: delivered a second, over that with none", of("relay-script", rate) / relay(rate), "at least", 0.4],
    ["Peak memory, MB", relay("memoryMb"), "at most", 400],
    ["Disk per event, bytes", relay("diskBytes"), "at most", 1500],
    ["With a bucket: the same", of("relay-bucket", "diskBytes"), "at most", 900],
    ["Embedded: restart to ready, s", of("relay-embedded", "restartMs") / 1000, "at most", 3],
  ];
  const rows = targets
    .filter(([, value]) => !Number.isNaN(value))
    .map(([title, value, side, bar]) => {
      const met = side === "at least" ? value >= bar : value <= bar;
      return [title, figure(value), `${side} ${bar}`, met ? "met" : "NOT MET"];
    });
  return table([["The relay, on Postgres unless said", "Measured", "Target", ""], ...rows]);
}
