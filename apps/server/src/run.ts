import { SettingError } from "@anyhook/core";
import { isMember, onPrimary, tellPrimary } from "./processes/member.ts";
import type { OnFatal } from "./storage.ts";

export function exitSaying(message: string): never {
  // Several members may find the same fault, and the primary says it once.
  if (isMember) tellPrimary({ type: "bad setting", message });
  else console.error(`anyhook: ${message}`);
  process.exit(1);
}

export function exitWith(error: unknown): never {
  if (error instanceof SettingError) exitSaying(error.message);
  console.error(error);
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
    onPrimary("stop", () => resolve());
  });
  try {
    const stop = await start(exitWith);
    tellPrimary({ type: "serving" });
    await signalled;
    await stop();
  } catch (error) {
    exitWith(error);
  }
}
