import { SettingError } from "@anyhook/core";
import type { OnFatal } from "./storage.ts";

export function exitWith(error: unknown): never {
  console.error(error instanceof SettingError ? `anyhook: ${error.message}` : error);
  process.exit(1);
}

/** A terminal and a package manager each pass on the same Ctrl-C. */
const SAME_SIGNAL_MS = 1000;

/** Runs a service until SIGTERM or SIGINT, then lets it finish. A second signal ends it at once. */
export async function runUntilSignalled(start: (onFatal: OnFatal) => Promise<() => Promise<void>>): Promise<void> {
  const signalled = new Promise<void>((resolve) => {
    let firstAt: number | undefined;
    const onSignal = () => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > SAME_SIGNAL_MS) process.exit(1);
      resolve();
    };
    process.on("SIGTERM", onSignal).on("SIGINT", onSignal);
  });
  try {
    const stop = await start(exitWith);
    await signalled;
    await stop();
  } catch (error) {
    exitWith(error);
  }
}
