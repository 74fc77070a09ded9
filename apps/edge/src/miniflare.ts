import { Miniflare, type MiniflareOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { type AnyWorkerName, projectPath } from "./project.ts";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** A Worker's options, as `wrangler.toml` has them. */
export function configured(worker: AnyWorkerName) {
  return unstable_getMiniflareWorkerOptions(projectPath("wrangler.toml"), worker).workerOptions;
}

/** Starts a workerd, which only `dispose` or the end of this process stops. */
export async function startMiniflare(options: MiniflareOptions): Promise<Miniflare> {
  const ownListeners = SIGNALS.flatMap((signal) => process.listeners(signal));
  const miniflare = new Miniflare({
    host: "127.0.0.1",
    port: 0,
    // Otherwise it asks Cloudflare for sample request data.
    cf: false,
    handleRuntimeStdio: (...streams: NodeJS.ReadableStream[]) => {
      for (const stream of streams) stream.pipe(process.stderr, { end: false });
    },
    ...options,
  });
  await miniflare.ready;
  // Miniflare's listeners would end the process before the requests in flight are answered.
  for (const signal of SIGNALS) {
    for (const listener of process.listeners(signal))
      if (!ownListeners.includes(listener)) process.off(signal, listener);
  }
  return miniflare;
}
