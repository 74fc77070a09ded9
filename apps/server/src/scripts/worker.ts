// A thread that runs scripts. It takes a list of jobs, and answers with the results of as many as it got to.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type ScriptJob, type ScriptResult, WARM_UP } from "@anyhook/sandbox/job";
import { Sandbox } from "@anyhook/sandbox/sandbox";
import wasmBytes from "@jitl/quickjs-wasmfile-release-sync/wasm";
import { lowerPriorityOf, ownThreadId, processorMsOf } from "./linux-thread.ts";

declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

/** No further job of a list is begun after this long, so that other accounts get their turn. */
const TURN_MS = 20;

const port = parentPort as MessagePort;
const threadId = ownThreadId();
if (threadId !== null && workerData.isLikelySlow) lowerPriorityOf(threadId);
const sandbox = new Sandbox(await WebAssembly.compile(wasmBytes));
await sandbox.run(WARM_UP);

/** One clock serves a whole list, as it is slow to read, and the earlier jobs took only a few milliseconds. */
function processorClock(id: number): () => number {
  const fromMs = processorMsOf(id);
  return () => processorMsOf(id) - fromMs;
}

port.on("message", async (jobs: ScriptJob[]) => {
  const endsAtMs = performance.now() + TURN_MS;
  const processorMs = threadId === null ? undefined : processorClock(threadId);
  const results: ScriptResult[] = [];
  for (const job of jobs) {
    results.push(await sandbox.run(job, processorMs));
    if (performance.now() > endsAtMs) break;
  }
  port.postMessage(results);
});
port.postMessage(threadId);
