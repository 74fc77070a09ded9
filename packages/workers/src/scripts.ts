import { faultOf, type Log, type RunScript, SCRIPT_WAIT_MS } from "@anyhook/core";
import { endedFromOutside, SCRIPT_MEMORY_MIB, SCRIPT_TIME_LIMIT_MS, type ScriptResult } from "@anyhook/sandbox/job";
import type { Fetcher } from "@cloudflare/workers-types";

const STOPPED = `The sandbox stopped while it ran the script, most likely past its time limit of ${SCRIPT_TIME_LIMIT_MS / 1000} s or its ${SCRIPT_MEMORY_MIB} MiB of memory.`;

/** Runs scripts in their own Worker. When the platform ends that Worker, nothing says for certain which limit it passed. */
export function scriptsThrough(binding: Fetcher, log: Log): RunScript {
  return async (job, destinationId = "") => {
    try {
      // Only `dev:edge` reads the destination, to share out its few sandboxes.
      const url = `https://scripts.invalid/${destinationId}`;
      const response = await binding.fetch(url, { method: "POST", body: JSON.stringify(job) });
      if (!response.ok) throw new Error(`the scripts Worker answered ${response.status}`);
      return await response.json<ScriptResult | null>();
    } catch (error) {
      log.warn({ fault: faultOf(error) }, "the sandbox for scripts stopped");
      return endedFromOutside(STOPPED);
    }
  };
}

/**
 * For one invocation's attempts. A Worker and the one that it calls share a thread, so their scripts run in turn
 * anyway. In a line of their own, those that could no longer end within their lease are put off.
 */
export function inTurn(run: RunScript): RunScript {
  let last: Promise<unknown> = Promise.resolve();
  return (job, destinationId) => {
    const askedAtMs = Date.now();
    const result = last.then(() => (Date.now() - askedAtMs > SCRIPT_WAIT_MS ? null : run(job, destinationId)));
    last = result;
    return result;
  };
}
