// Cloudflare runs Workers side by side, and ends one that passes its CPU limit. A local workerd has one thread and no
// such limit. So here the scripts Worker runs in workerds of its own, which are shared and ended as threads are on Node.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Log } from "@anyhook/core";
import { type ScriptJob, type ScriptResult, WARM_UP } from "@anyhook/sandbox/job";
import { type ScriptHost, ScriptPool } from "@anyhook/scheduler/script-pool";
import { type Request, Response } from "miniflare";
import { configured, startMiniflare } from "./miniflare.ts";
import { projectPath, SCRIPTS_WORKER } from "./project.ts";

async function startScriptsWorker(): Promise<ScriptHost> {
  const folder = projectPath(`dist/workers/${SCRIPTS_WORKER}`);
  const engine = readdirSync(folder).find((file) => file.endsWith(".wasm")) as string;
  const { compatibilityDate, compatibilityFlags } = configured(SCRIPTS_WORKER);
  const miniflare = await startMiniflare({
    ...{ compatibilityDate, compatibilityFlags },
    modulesRoot: folder,
    modules: [
      { type: "ESModule", path: join(folder, "index.js") },
      { type: "CompiledWasm", path: join(folder, engine) },
    ],
  });
  const host: ScriptHost = {
    async run([job]) {
      const response = await miniflare.dispatchFetch("http://scripts/", { method: "POST", body: JSON.stringify(job) });
      if (!response.ok) throw new Error(await response.text());
      return [(await response.json()) as ScriptResult];
    },
    end: () => miniflare.dispose(),
  };
  await host.run([WARM_UP]).catch(async (error) => {
    await host.end();
    throw error;
  });
  return host;
}

/** Stands behind the other Workers' `SCRIPTS` binding. It starts nothing until a script is run. */
export function localScripts(log: Log) {
  const pool = new ScriptPool(startScriptsWorker, 1, log);
  return {
    async fetch(request: Request): Promise<Response> {
      const destinationId = new URL(request.url).pathname.slice(1) || undefined;
      return Response.json(await pool.run((await request.json()) as ScriptJob, destinationId));
    },
    close: () => pool.close(),
  };
}
export type LocalScripts = ReturnType<typeof localScripts>;
