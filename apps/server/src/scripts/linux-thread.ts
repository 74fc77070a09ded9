// Linux gives each thread an id, a priority and a count of its processor time. Elsewhere a priority is the whole process's.
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { basename } from "node:path";

const NS_PER_MS = 1e6;
/** Such a thread gets about a quarter of another's share of a core, and a script may wait four times its limit. */
const NICER_BY = 6;
const NICEST = 19;

/** Null on any other system. */
export const ownThreadId = () =>
  existsSync("/proc/thread-self/schedstat") ? Number(basename(readlinkSync("/proc/thread-self"))) : null;

export const processorMsOf = (threadId: number) =>
  Number.parseInt(readFileSync(`/proc/self/task/${threadId}/schedstat`, "latin1"), 10) / NS_PER_MS;

/** It takes privileges to undo this. */
export function lowerPriorityOf(threadId: number): void {
  try {
    setPriority(threadId, Math.min(getPriority() + NICER_BY, NICEST));
  } catch {
    // A service's filter on system calls may refuse it, and the script should run all the same.
  }
}
