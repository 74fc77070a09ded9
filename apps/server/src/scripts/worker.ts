// A thread that runs scripts. It takes a list of jobs, and answers with the results of as many as it got to.
import { type MessagePort, parentPort } from "node:worker_threads";
import { type ScriptJob, type ScriptResult, WARM_UP } from "@anyhook/sandbox/job";
import { Sandbox } from "@anyhook/sandbox/sandbox";
import wasmBytes from "@jitl/quickjs-wasmfile-release-sync/wasm";

declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

/** No further job of a list is begun after this long, so that other accounts get their turn. */
const TURN_MS = 20;

const port = parentPort as MessagePort;
const sandbox = new Sandbox(await WebAssembly.compile(wasmBytes));
await sandbox.run(WARM_UP);

port.on("message", async (jobs: ScriptJob[]) => {
  const endsAtMs = performance.now() + TURN_MS;
  const results: ScriptResult[] = [];
  for (const job of jobs) {
    results.push(await sandbox.run(job));
    if (performance.now() > endsAtMs) break;
  }
  port.postMessage(results);
});
port.postMessage("ready");
