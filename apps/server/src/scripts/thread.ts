import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { ScriptHost } from "@anyhook/scheduler/script-pool";
import { lowerPriorityOf, processorMsOf } from "./linux-thread.ts";

/** For the thread's own copies of a body and a result. The engine's memory is apart from this. */
const THREAD_HEAP_MB = 384;

/** One account's quick scripts may use all of the cores, up to four. A process could not send what more would make. */
export const THREADS_PER_LANE = Math.min(Math.ceil(availableParallelism() / 2), 2);

/** A thread for scripts. It is given none of the process's environment. */
export async function startScriptThread(isLikelySlow: boolean): Promise<ScriptHost> {
  const worker = new Worker(new URL("./script-worker.js", import.meta.url), {
    env: {},
    workerData: { isLikelySlow },
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
  });
  // `once` passes an error on to the job. Between jobs there is no one to tell, and it must not end the process.
  worker.on("error", () => {});
  const [threadId] = (await once(worker, "message")) as [number | null];
  return {
    thread:
      threadId === null
        ? undefined
        : { processorMs: () => processorMsOf(threadId), lower: () => lowerPriorityOf(threadId) },
    async run(jobs) {
      worker.postMessage(jobs);
      return (await once(worker, "message"))[0];
    },
    end: () => worker.terminate(),
  };
}
