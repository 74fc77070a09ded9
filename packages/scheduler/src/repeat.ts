import { faultOf, type Log } from "@anyhook/core";
import { isMigrating } from "@anyhook/db";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs a task now and then again after each pause, never two at once. A run of failures is logged once.
 * Returns a function that stops it and waits for the run in hand.
 */
export function repeat(name: string, pauseMs: number, log: Log, task: () => Promise<void>): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  let failing = false;

  async function run(): Promise<void> {
    try {
      await task();
      if (failing) log.info({ task: name }, "a recurring task works again");
      failing = false;
    } catch (error) {
      if (!isMigrating(error)) {
        if (!failing) log.error({ task: name, fault: faultOf(error) }, "a recurring task failed");
        failing = true;
      }
    }
    if (stopped) return;
    timer = setTimeout(
      () => {
        current = run();
      },
      Math.min(pauseMs, LONGEST_TIMER_MS),
    );
  }

  let current = run();
  return () => {
    stopped = true;
    clearTimeout(timer);
    return current;
  };
}
