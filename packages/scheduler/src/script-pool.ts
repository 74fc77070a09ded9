import { type Log, MIB, type RunScript, SCRIPT_WAIT_MS, SLOW_SCRIPT_MS } from "@anyhook/core";
import { SCRIPT_TIME_LIMIT_MS, type ScriptJob, type ScriptResult, TOO_SLOW } from "@anyhook/sandbox/job";
import { LRUCache } from "lru-cache";
import { type ScriptHost, ScriptHosts, type StartHost } from "./script-hosts.ts";
import { Turns } from "./turns.ts";

export type { ScriptHost };

/** Jobs go several at a time, because a busy process would otherwise start only one in each turn of its event loop. */
const TURN_JOBS = 16;
const TURN_CHARS = MIB;
/** So that an account whose scripts keep running out of time does not keep a core busy. */
const REST_MS = 2 * SCRIPT_TIME_LIMIT_MS;
const KNOWN_LINES = 10_000;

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

const ranOutOfTime = (result: ScriptResult) => result.ended === "failed" && result.error === TOO_SLOW;
const charsOf = ({ script, input }: ScriptJob) => script.code.length + (input?.request.body.length ?? 0);

/**
 * Shares a few hosts between accounts, which take turns. A lane may hold a quarter of the hosts, or half for a script that
 * was quick last time. So whatever one account's scripts do, a host is left for the others.
 */
export class ScriptPool {
  readonly #hosts: ScriptHosts;
  readonly #hostsPerLane: number;
  readonly #lines = new Map<string, Line>();
  readonly #turns = new Turns();
  /** How each destination's last turn went. */
  readonly #paces = new LRUCache<string, "quick" | "slow">({ max: KNOWN_LINES });
  /** Those whose last slow or untried script was slow. Their next untried one probably is too. */
  readonly #slowAccounts = new LRUCache<string, true>({ max: KNOWN_LINES });
  /** Accounts of which only the scripts that are known to be quick may run for now. */
  readonly #resting = new Map<string, NodeJS.Timeout>();
  /** Each turn that is under way, with its lane. */
  readonly #running = new Map<Promise<void>, { line: Line; lane: string }>();
  #isDispatchDue = false;

  constructor(startHost: StartHost, hostsPerLane: number, log: Log) {
    this.#hosts = new ScriptHosts(startHost, hostsPerLane, log);
    this.#hostsPerLane = hostsPerLane;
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
    for (const timer of this.#resting.values()) clearTimeout(timer);
    await this.#hosts.close();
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
      const rests = pace !== "quick" && id !== line.accountId && this.#resting.has(line.accountId);
      const mayStart =
        line.waiting.length > 0 && !givesWay && !rests && this.#hasRoomFor(lane, pace === "quick" ? 2 : 1);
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

  #rest(accountId: string): void {
    clearTimeout(this.#resting.get(accountId));
    const timer = setTimeout(() => {
      this.#resting.delete(accountId);
      this.#dispatch();
    }, REST_MS);
    this.#resting.set(accountId, timer);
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
    const isAttempt = line.id !== line.accountId;
    const isUntried = isAttempt && !this.#paces.has(line.id);
    const isLikelySlow = lane === SLOW_LANE || (isUntried && this.#slowAccounts.has(line.accountId));
    const jobs = taken.map(({ job }) => job);
    const turn = this.#hosts.run(jobs, isLikelySlow).then((results) => {
      const wasSlow = results.length === 0 || results.some(({ durationMs }) => durationMs >= SLOW_SCRIPT_MS);
      // Through the API each script is a new one, which should not wait for the faults of the last.
      if (isAttempt) this.#paces.set(line.id, wasSlow ? "slow" : "quick");
      if (isAttempt && wasSlow) this.#slowAccounts.set(line.accountId, true);
      else if (isLikelySlow) this.#slowAccounts.delete(line.accountId);
      if (isLikelySlow && results.some(ranOutOfTime)) this.#rest(line.accountId);
      for (const result of results) taken.shift()?.resolve(result);
      if (taken.length > 0) this.#lineFor(line.id, line.accountId).waiting.unshift(...taken);
      this.#running.delete(turn);
      this.#dispatch();
    });
    this.#running.set(turn, { line, lane });
  }
}
