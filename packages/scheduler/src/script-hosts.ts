import { faultOf, type Log, SECOND_MS } from "@anyhook/core";
import {
  endedFromOutside,
  SCRIPT_TIME_LIMIT_MS,
  SCRIPT_WITH_WAITING_MS,
  type ScriptJob,
  type ScriptResult,
  TOO_SLOW,
} from "@anyhook/sandbox/job";

/** A script stops itself at its limit, with a line number. Only a long call of a built-in function gets this much further. */
const END_GRACE_MS = SCRIPT_TIME_LIMIT_MS / 2;
/** How often a run is looked at. */
const WATCH_MS = 50;
/** A thread that has computed for this long in one run gives way to the rest of the process. */
const LOWER_AFTER_MS = 100;
const IDLE_HOST_MS = 60 * SECOND_MS;

/** Somewhere to run scripts that can be ended from outside, such as a thread. */
export interface ScriptHost {
  /** Gives the results of the first jobs: at least one. */
  run(jobs: ScriptJob[]): Promise<ScriptResult[]>;
  end(): Promise<unknown>;
  /** Where the system counts its processor time, and can lower its priority for good. */
  thread?: { processorMs(): number; lower(): void };
}

/** A host for a slow script may lower its priority before it is ready, as starting is much of its cost. */
export type StartHost = (isLikelySlow: boolean) => Promise<ScriptHost>;

interface Held {
  host: ScriptHost;
  isLowered: boolean;
  expiry?: NodeJS.Timeout;
}

/** Starts, watches and ends hosts. One that has run a slow script keeps a low priority, and is used only for more of those. */
export class ScriptHosts {
  readonly #start: StartHost;
  readonly #mostLowered: number;
  readonly #log: Log;
  readonly #idle = new Set<Held>();

  /** `mostLowered` is how many of those with a low priority are kept idle. */
  constructor(start: StartHost, mostLowered: number, log: Log) {
    this.#start = start;
    this.#mostLowered = mostLowered;
    this.#log = log;
  }

  /** If a host is lost with several jobs, any of them may be the cause. None gets a result, so that they run again singly. */
  async run(jobs: ScriptJob[], isLikelySlow: boolean): Promise<ScriptResult[]> {
    let held: Held | undefined;
    let cause = TOO_SLOW;
    try {
      held = this.#takeIdle(isLikelySlow) ?? { host: await this.#start(isLikelySlow), isLowered: false };
      if (isLikelySlow) this.#lower(held);
      const results = await this.#watch(held, held.host.run(jobs));
      if (results) {
        this.#keepIdle(held);
        return results;
      }
    } catch (error) {
      this.#log.error({ fault: faultOf(error) }, "the sandbox for scripts stopped");
      cause = "The sandbox stopped while it ran the script, perhaps for lack of memory.";
    }
    await held?.host.end();
    return jobs.length > 1 ? [] : [endedFromOutside(cause)];
  }

  async close(): Promise<void> {
    await Promise.all([...this.#idle].map((held) => this.#leaveIdle(held).host.end()));
  }

  /** Null where the run is overdue. */
  #watch(held: Held, running: Promise<ScriptResult[]>): Promise<ScriptResult[] | null> {
    const startedAtMs = performance.now();
    const { thread } = held.host;
    // Read at the first look, so that a quick run pays nothing for it.
    let fromMs: number | undefined;
    const isOverdue = () => {
      const elapsedMs = performance.now() - startedAtMs;
      const nowMs = thread?.processorMs() ?? elapsedMs;
      fromMs ??= thread ? nowMs : 0;
      if (nowMs - fromMs >= LOWER_AFTER_MS) this.#lower(held);
      return (
        nowMs - fromMs >= SCRIPT_TIME_LIMIT_MS + END_GRACE_MS || elapsedMs >= SCRIPT_WITH_WAITING_MS + END_GRACE_MS
      );
    };
    let timer: NodeJS.Timeout;
    const overdue = new Promise<null>((resolve, reject) => {
      timer = setInterval(() => {
        try {
          // An answer that came while this process was held up is read before the immediate runs.
          if (isOverdue()) setImmediate(resolve, null);
        } catch (error) {
          reject(error);
        }
      }, WATCH_MS);
    });
    return Promise.race([running, overdue]).finally(() => clearInterval(timer));
  }

  #lower(held: Held): void {
    if (!held.host.thread || held.isLowered) return;
    held.isLowered = true;
    held.host.thread.lower();
  }

  /** The one that was used last, so that the others can expire. A slow script never spoils a thread that quick ones use. */
  #takeIdle(isLikelySlow: boolean): Held | undefined {
    const held = [...this.#idle].findLast(({ host, isLowered }) => !host.thread || isLowered === isLikelySlow);
    return held && this.#leaveIdle(held);
  }

  #leaveIdle(held: Held): Held {
    clearTimeout(held.expiry);
    this.#idle.delete(held);
    return held;
  }

  #keepIdle(held: Held): void {
    const isSpare = held.isLowered && [...this.#idle].filter(({ isLowered }) => isLowered).length >= this.#mostLowered;
    held.expiry = setTimeout(() => this.#leaveIdle(held).host.end(), isSpare ? 0 : IDLE_HOST_MS);
    this.#idle.add(held);
  }
}
