import { isObject } from "./body.ts";
import { deferMembers, withUnreadMembers } from "./deferred.ts";
import { DIALECTS } from "./dialects.ts";
import { Engine } from "./engine.ts";
import {
  SCRIPT_BODY_BYTES,
  type ScriptEnding,
  ScriptFailure,
  type ScriptJob,
  type ScriptResult,
  TOO_LARGE,
} from "./job.ts";
import { StandIns } from "./long-numbers.ts";

/** How much of a script's log is kept with its attempt. */
const KEPT_LOG_LINES = 100;
const KEPT_LOG_CHARS = 8000;
/** A script that logs more than this has run away. */
const MAX_LOG_LINES = 10_000;

class ScriptLog {
  readonly #kept: string[] = [];
  #chars = 0;
  #written = 0;

  readonly write = (line: string): string | undefined => {
    this.#written += 1;
    this.#chars += line.length;
    if (this.#written <= KEPT_LOG_LINES && this.#chars <= KEPT_LOG_CHARS) this.#kept.push(line);
    return this.#written > MAX_LOG_LINES ? `The script wrote over ${MAX_LOG_LINES} log lines.` : undefined;
  };

  get lines(): string[] {
    const dropped = this.#written - this.#kept.length;
    return dropped > 0 ? [...this.#kept, `… and ${dropped} more, which are not kept.`] : this.#kept;
  }
}

interface Run {
  log: ScriptLog;
  standIns: StandIns;
  processorMs?: () => number;
}

function runOn(
  engine: Engine,
  { accountId, script, input }: ScriptJob,
  { log, standIns, processorMs }: Run,
): ScriptEnding {
  const dialect = engine.load(accountId, script, {
    log: (line) => log.write(standIns.restore(line)),
    withStandIns: standIns.putInto,
    processorMs,
  });
  if (!input) return { ended: "loaded" };

  const call = DIALECTS[dialect](input.request, input.context, standIns);
  if (call.warning) log.write(`warn: ${call.warning}`);
  const returned = withUnreadMembers(engine.call(deferMembers(call)), call);
  if (returned === null || (isObject(returned) && returned.cancel === true)) return { ended: "skipped" };
  if (!isObject(returned)) throw new ScriptFailure("The handler must return the request, or null to skip it.");
  const request = call.read(returned);
  if (request.body && request.body.length > SCRIPT_BODY_BYTES) throw new ScriptFailure(TOO_LARGE);
  return { ended: "returned", request };
}

/** Runs scripts, one at a time. A long call of a built-in function cannot be ended from here: the host must do that. */
export class Sandbox {
  readonly #wasmModule: object;
  #engine: Engine | undefined;

  /** Takes QuickJS as a compiled WebAssembly module, since each host loads that in its own way. */
  constructor(wasmModule: object) {
    this.#wasmModule = wasmModule;
  }

  /** With `processorMs`, which counts from now, a busy machine does not use up the script's time. */
  async run(job: ScriptJob, processorMs?: () => number): Promise<ScriptResult> {
    const engine = this.#engine ?? (await Engine.start(this.#wasmModule));
    // Put back only at the end, as Cloudflare may stop a run half-way and keep the isolate.
    this.#engine = undefined;
    const log = new ScriptLog();
    const standIns = new StandIns([job.script.env, job.input?.request]);
    const startedAtMs = Date.now();
    let ending: ScriptEnding;
    try {
      ending = runOn(engine, job, { log, standIns, processorMs });
    } catch (error) {
      if (error instanceof ScriptFailure)
        ending = { ended: "failed", error: standIns.restore(error.message), line: error.line };
      else if (error instanceof RangeError)
        ending = { ended: "failed", error: "The body is nested too deeply.", line: null };
      // A script can change the built-ins that the prelude uses, so that its result is not even JSON.
      else if (error instanceof SyntaxError)
        ending = { ended: "failed", error: "The script's result cannot be read.", line: null };
      else throw error;
    }
    if (!engine.isSpent) this.#engine = engine;
    return { logs: log.lines, durationMs: Date.now() - startedAtMs, ...ending };
  }
}
