import { rmSync } from "node:fs";
import { temporaryDirectory } from "@anyhook/testkit";
import { withCleanup } from "../cleanup.ts";
import { pace } from "../pace.ts";
import { cpuMs, peakResidentMb, proportionalMb } from "../processes.ts";
import { saturate } from "../saturate.ts";
import { type Sink, startSink } from "../sink.ts";
import { resetStatements } from "../statements.ts";
import { CONTENDERS, type Name, type Running } from "./contenders.ts";
import { topFunctions, topStatements } from "./profile.ts";

export interface Plan {
  seconds: number;
  /** Of the latency phase, which is skipped without one. */
  ratePerS?: number;
  profileDirectory?: string;
}

const nowUs = () => Number(process.hrtime.bigint() / 1000n);

/** The clock runs until the last acknowledged event has arrived, so a backlog earns nothing. */
async function fullLoad(running: Running, sink: Sink, seconds: number, scratch: string) {
  const { inboundUrl, vary, pid, store, diskBytes } = running;
  const read = () => ({ cpuMs: cpuMs(pid), storeCpuMs: store ? cpuMs(store.pid) : 0, diskBytes: diskBytes?.() ?? 0 });
  const before = read();
  const { startMs, ids } = await saturate(inboundUrl, seconds, scratch, vary);
  const storeMb = store && proportionalMb(store.pid);
  const endMs = (await sink.arrivals(ids)).reduce((latest, atMs) => Math.max(latest, atMs));
  const after = read();
  await running.tidy?.();
  after.diskBytes = diskBytes?.() ?? 0;
  const perEvent = (cost: keyof typeof before) => (after[cost] - before[cost]) / ids.length;
  return {
    events: ids.length,
    deliveredPerS: (1000 * ids.length) / (endMs - startMs),
    acknowledgedPerS: ids.length / seconds,
    cpuUs: 1000 * perEvent("cpuMs"),
    storeCpuUs: store && 1000 * perEvent("storeCpuMs"),
    memoryMb: peakResidentMb(pid),
    storeMb,
    diskBytes: diskBytes && perEvent("diskBytes"),
  };
}

/** One run of one contender, from an empty store, with no other running. */
export async function trial(name: Name, { seconds, ratePerS, profileDirectory }: Plan) {
  const loadedUs: [number, number] = [0, 0];
  const figures = await withCleanup(async (defer) => {
    const scratch = temporaryDirectory();
    defer(() => rmSync(scratch, { recursive: true }));
    const sink = await startSink();
    defer(sink.close);
    const running: Running = await CONTENDERS[name].start({ defer, sink, scratch, profileDirectory });
    const profiledUrl = profileDirectory && running.store?.url;

    // As long as the load that is measured: Node compiles for several seconds, and that load uses the room that a vacuum frees.
    await fullLoad(running, sink, seconds, scratch);
    const paced = (phaseS: number) => pace(running.inboundUrl, sink, ratePerS as number, (atS) => atS < phaseS);
    const latency = ratePerS && !running.tidy ? await paced(1).then(() => paced(seconds)) : undefined;

    if (profiledUrl) await resetStatements(profiledUrl);
    loadedUs[0] = nowUs();
    const load = await fullLoad(running, sink, seconds, scratch);
    loadedUs[1] = nowUs();
    if (profiledUrl) console.log(`\n${await topStatements(profiledUrl, load.events)}\n`);

    const restartMs = profileDirectory ? undefined : running.restartMs;
    return { ...latency, ...load, recoverMs: await restartMs?.("SIGKILL"), restartMs: await restartMs?.("SIGTERM") };
  });
  // Node writes the profile as it exits.
  if (profileDirectory) console.log(`\n${topFunctions(profileDirectory, loadedUs, figures.events)}\n`);
  return figures;
}

export type Figures = Awaited<ReturnType<typeof trial>>;
