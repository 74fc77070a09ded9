import { faultOf, type Log, MIB, type RunScript, SCRIPT_WAIT_MS, SECOND_MS, SLOW_SCRIPT_MS } from "@anyhook/core";
import {
  endedFromOutside,
  SCRIPT_TIME_LIMIT_MS,
  type ScriptJob,
  type ScriptResult,
  TOO_SLOW,
} from "@anyhook/sandbox/job";
import { LRUCache } from "lru-cache";
import { Turns } from "./turns.ts";

/** Jobs go several at a time, because a busy process would otherwise start only one in each turn of its event loop. */
const TURN_JOBS = 16;
const TURN_CHARS = MIB;
/** A script stops itself at its limit, with a line number. Only a long call of a built-in function gets this far. */
const END_HOST_AFTER_MS = SCRIPT_TIME_LIMIT_MS * 1.5;
const IDLE_HOST_MS = 60 * SECOND_MS;
const KNOWN_LINES = 10_000;

/** Somewhere to run scripts that can be ended from outside, such as a thread. */
export interface ScriptHost {
  /** Gives the results of the first jobs: at least one. */
  run(jobs: ScriptJob[]): Promise<ScriptResult[]>;
  end(): Promise<unknown>;
}

interface Waiting {
  job: ScriptJob;
  sinceMs: number;
  resolve(result: ScriptResult | null): void;
}

/** The jobs of one destination, or those that one account asks for through the API. */
interface Line {
  id: string;
  accountId: string;
  waiting: Waiting[];
}

/** Those whose last script was slow all share one lane. Each account has a lane of its own for the rest. */
const SLOW_LANE = "slow";

const charsOf = ({ script, input }: ScriptJob) => script.code.length + (input?.request.body.length ?? 0);

/**
 * Shares a few hosts between accounts, which take turns. A lane may hold a quarter of the hosts, or half for a script that
 * was quick last time. So whatever one account's scripts do, a host is left for the others.
 */
export class ScriptPool {
  readonly #startHost: () => Promise<ScriptHost>;
  readonly #hostsPerLane: number;
  readonly #log: Log;
  readonly #lines = new Map<string, Line>();
  readonly #turns = new Turns();
  /** How each destination's last turn went. */
  readonly #paces = new LRUCache<string, "quick" | "slow">({ max: KNOWN_LINES });
  /** Each turn that is under way, with its lane. */
  readonly #running = new Map<Promise<void>, { line: Line; lane: string }>();
  readonly #idle: { host: ScriptHost; timer: NodeJS.Timeout }[] = [];
  #isDispatchDue = false;

  constructor(startHost: () => Promise<ScriptHost>, hostsPerLane: number, log: Log) {
    this.#startHost = startHost;
    this.#hostsPerLane = hostsPerLane;
    this.#log = log;
  }

  readonly run: RunScript = (job, destinationId) =>
    new Promise((resolve) => {
      const line = this.#lineFor(destinationId ?? job.accountId, job.accountId);
      line.waiting.push({ job, sinceMs: performance.now(), resolve });
      this.#dispatchSoon();
    });

  /** Call it once nothing more will be asked. */
  async close(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running.keys());
    for (const { timer } of this.#idle) clearTimeout(timer);
    await Promise.all(this.#idle.splice(0).map(({ host }) => host.end()));
  }

  #lineFor(id: string, accountId: string): Line {
    const line = this.#lines.get(id) ?? { id, accountId, waiting: [] };
    this.#lines.set(id, line);
    this.#turns.add(id, accountId);
    return line;
  }

  /** Jobs that are asked for together share a turn. */
  #dispatchSoon(): void {
    if (this.#isDispatchDue) return;
    this.#isDispatchDue = true;
    setImmediate(() => {
      this.#isDispatchDue = false;
      this.#dispatch();
    });
  }

  #dispatch(): void {
    const passedOver: Line[] = [];
    const served: Line[] = [];
    const untried = this.#accountsWithUntriedScripts();
    for (let id = this.#turns.next(); id !== undefined; id = this.#turns.next()) {
      const line = this.#lines.get(id) as Line;
      const isLate = ({ sinceMs }: Waiting) => performance.now() - sinceMs > SCRIPT_WAIT_MS;
      while (line.waiting[0] && isLate(line.waiting[0])) line.waiting.shift()?.resolve(null);
      const pace = this.#paces.get(id);
      const lane = pace === "slow" ? SLOW_LANE : line.accountId;
      const givesWay = pace === "slow" && untried.has(line.accountId);
      const mayStart = line.waiting.length > 0 && !givesWay && this.#hasRoomFor(lane, pace === "quick" ? 2 : 1);
      if (mayStart) this.#startTurn(line, lane);
      (mayStart ? served : passedOver).push(line);
    }
    // An account that has just been served goes behind all the others, with all of its lines.
    const wasServed = ({ accountId }: Line) => served.some((line) => line.accountId === accountId);
    for (const line of [...passedOver.filter((line) => !wasServed(line)), ...passedOver.filter(wasServed), ...served]) {
      if (line.waiting.length > 0) this.#turns.add(line.id, line.accountId);
      else this.#lines.delete(line.id);
    }
    if (served.some(({ waiting }) => waiting.length > 0)) this.#dispatchSoon();
  }

  /** An untried script may spin too. The account's slow ones wait for it, or the two would keep two cores busy. */
  #accountsWithUntriedScripts(): Set<string> {
    const lines = [...this.#lines.values(), ...[...this.#running.values()].map((turn) => turn.line)];
    const untried = lines.filter(({ id, accountId }) => id !== accountId && !this.#paces.has(id));
    return new Set(untried.map((line) => line.accountId));
  }

  #hasRoomFor(lane: string, quarters: number): boolean {
    const lanes = [...this.#running.values()].map((turn) => turn.lane);
    const held = lanes.filter((one) => one === lane).length;
    return lanes.length < 4 * this.#hostsPerLane && held < quarters * this.#hostsPerLane;
  }

  #startTurn(line: Line, lane: string): void {
    const most = lane === SLOW_LANE || line.id === line.accountId ? 1 : TURN_JOBS;
    const taken: Waiting[] = [];
    for (let chars = 0; line.waiting[0] && taken.length < most && chars < TURN_CHARS; ) {
      chars += charsOf(line.waiting[0].job);
      taken.push(line.waiting.shift() as Waiting);
    }
    const turn = this.#runOnHost(taken.map(({ job }) => job)).then((results) => {
      const wasSlow = results.length === 0 || results.some(({ durationMs }) => durationMs >= SLOW_SCRIPT_MS);
      // Through the API each script is a new one, which should not wait for the faults of the last.
      if (line.id !== line.accountId) this.#paces.set(line.id, wasSlow ? "slow" : "quick");
      for (const result of results) taken.shift()?.resolve(result);
      if (taken.length > 0) this.#lineFor(line.id, line.accountId).waiting.unshift(...taken);
      this.#running.delete(turn);
      this.#dispatch();
    });
    this.#running.set(turn, { line, lane });
  }

  /** If a host is lost with several jobs, any of them may be the cause. None gets a result, and they run again singly. */
  async #runOnHost(jobs: ScriptJob[]): Promise<ScriptResult[]> {
    let host: ScriptHost | undefined;
    let timer: NodeJS.Timeout | undefined;
    let cause = TOO_SLOW;
    try {
      host = this.#takeIdleHost() ?? (await this.#startHost());
      const overdue = new Promise<null>((resolve) => {
        // An answer that came while this process was held up is read before the immediate runs.
        timer = setTimeout(() => setImmediate(resolve, null), END_HOST_AFTER_MS);
      });
      const results = await Promise.race([host.run(jobs), overdue]);
      if (results) {
        this.#keepIdle(host);
        return results;
      }
    } catch (error) {
      this.#log.error({ fault: faultOf(error) }, "the sandbox for scripts stopped");
      cause = "The sandbox stopped while it ran the script, perhaps for lack of memory.";
    } finally {
      clearTimeout(timer);
    }
    await host?.end();
    return jobs.length > 1 ? [] : [endedFromOutside(cause)];
  }

  /** The one that was used last, so that the others can expire. */
  #takeIdleHost(): ScriptHost | undefined {
    const idle = this.#idle.pop();
    clearTimeout(idle?.timer);
    return idle?.host;
  }

  #keepIdle(host: ScriptHost): void {
    this.#idle.push({ host, timer: setTimeout(() => this.#idle.shift()?.host.end(), IDLE_HOST_MS) });
  }
}
