import { LRUCache } from "lru-cache";
import type { QuickJSContext, QuickJSHandle, VmCallResult } from "quickjs-emscripten-core";
import {
  SCRIPT_BODY_BYTES,
  SCRIPT_MEMORY_MIB,
  SCRIPT_TIME_LIMIT_MS,
  SCRIPT_WITH_WAITING_MS,
  type Script,
  ScriptFailure,
  TOO_LARGE,
  TOO_MUCH_MEMORY,
  TOO_SLOW,
} from "./job.ts";
import { PRELUDE } from "./prelude.ts";
import { loadQuickJs } from "./quickjs.ts";
import { checkLayout, restoreSnapshot, type Snapshot, takeSnapshot } from "./snapshot.ts";

const MIB = 1024 * 1024;
const PAGES_PER_MIB = 16;
/** The least that this build accepts. */
const INITIAL_MIB = 16;
/** The engine's own stack and data, beside what a script may use. QuickJS's own limit does not add up allocations here. */
const ENGINE_MIB = 6;
/** Room for about a thousand calls. With more, the host's stack would end first, and take the line number with it. */
const STACK_BYTES = 200 * 1024;
const COMPILED_SCRIPTS_BYTES = 16 * MIB;
/** Escapes can make a body's JSON longer than the body, whose own size is checked afterwards. */
const MAX_RESULT_CHARS = 2 * SCRIPT_BODY_BYTES;
/** Of one log line, or of an error's message. */
const MAX_TEXT_CHARS = 1500;
/**
 * Cloudflare's clock stands still while code runs, so there a script's time is counted in QuickJS's checks for an
 * interrupt. It makes one for every 10,000 calls or turns of a loop.
 */
const CHECKS_IN_TIME_LIMIT = 2000;

const FILE = "script.js";
const LINE_IN_STACK = /\bscript\.js:(\d+)/;
const TOO_DEEP = "The script's calls, or its data, are nested too deeply: stack overflow.";

/** The types of Node do not include WebAssembly's. */
interface Memory {
  readonly buffer: ArrayBuffer;
}
declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => Memory };

export type Dialect = "hookdeck" | "svix";
type PreludeFunction = "load" | "call" | "result" | "describe";

/** What a run needs of its host. The first two are a script's only ways out of the engine. */
interface Outside {
  /** Takes a line of its log. If it gives a reason, the script is ended for that reason. */
  log(line: string): string | undefined;
  /** Takes JSON that the script is about to parse. See long-numbers.ts. */
  withStandIns(json: string): string;
  /** The processor time that the run has had, where the host can tell. */
  processorMs?(): number;
}

/**
 * One instance of QuickJS, which runs one script at a time.
 * Each run begins by restoring a snapshot, so it sees nothing of the last, and no handle needs to be freed.
 */
export class Engine {
  readonly #memory: Memory;
  readonly #context: QuickJSContext;
  readonly #prelude: Record<PreludeFunction, QuickJSHandle>;
  readonly #fresh: Snapshot;
  readonly #compiled = new LRUCache<string, { snapshot: Snapshot; program: QuickJSHandle }>({
    maxSize: COMPILED_SCRIPTS_BYTES,
    sizeCalculation: ({ snapshot }, key) => snapshot.data.length + snapshot.heap.length + key.length,
  });
  #lastAccountId = "";
  #crashed = false;
  #run = { startedAtMs: Date.now(), checks: 0, outside: undefined as Outside | undefined };
  #stopReason: string | undefined;

  static async start(wasmModule: object): Promise<Engine> {
    const wasmMemory = new WebAssembly.Memory({
      initial: INITIAL_MIB * PAGES_PER_MIB,
      maximum: (SCRIPT_MEMORY_MIB + ENGINE_MIB) * PAGES_PER_MIB,
    });
    const quickJs = await loadQuickJs(wasmModule, wasmMemory);
    checkLayout(wasmMemory.buffer);
    return new Engine(wasmMemory, quickJs.newContext());
  }

  private constructor(memory: Memory, context: QuickJSContext) {
    this.#memory = memory;
    this.#context = context;
    const writeLog = context.newFunction("writeLog", (line) => {
      this.#stopReason ??= this.#run.outside?.log(JSON.parse(context.getString(line)));
    });
    const withStandIns = context.newFunction("withStandIns", (json) =>
      context.newString(JSON.stringify(this.#run.outside?.withStandIns(JSON.parse(context.getString(json))))),
    );
    const given = [writeLog, withStandIns, context.newNumber(MAX_RESULT_CHARS), context.newNumber(MAX_TEXT_CHARS)];
    const prelude = context.evalCode(PRELUDE, "prelude.js", { type: "global" }).unwrap();
    const made = context.callFunction(prelude, context.undefined, given).unwrap();
    const part = (name: PreludeFunction) => context.getProp(made, name);
    this.#prelude = { load: part("load"), call: part("call"), result: part("result"), describe: part("describe") };
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      this.#run.checks += 1;
      return this.#mustStop();
    });
    this.#fresh = takeSnapshot(memory.buffer);
  }

  /** Memory that has grown never shrinks, and a crash leaves the stack unwound. Either way, start another engine. */
  get isSpent(): boolean {
    return this.#crashed || this.#memory.buffer.byteLength > INITIAL_MIB * MIB;
  }

  /** Begins a run: the script's top level is evaluated, and its time starts. Throws `ScriptFailure`. */
  load(accountId: string, { code, env = {} }: Script, outside: Outside): Dialect {
    this.#run = { startedAtMs: Date.now(), checks: 0, outside };
    this.#stopReason = undefined;
    const dialect = this.#guarded(() => {
      const program = this.#restore(accountId, code);
      const seed = [...crypto.getRandomValues(new Int32Array(4))];
      return this.#ask("load", program, this.#context.newString(JSON.stringify({ env, seed })));
    });
    if (dialect === "hookdeck" || dialect === "svix") return dialect;
    throw new ScriptFailure(
      'The script defines no handler. Call addHandler("transform", (request) => …), or declare function handler(webhook).',
    );
  }

  /** Calls the loaded script's handler. Its arguments and its result are as deferred.ts has them. Throws `ScriptFailure`. */
  call({ json, members }: { json: string; members: string }): string {
    const result = this.#guarded(() => {
      this.#ask("call", this.#context.newString(json), this.#context.newString(members));
      const { runtime } = this.#context;
      while (runtime.hasPendingJob() && !this.#mustStop()) runtime.executePendingJobs(1);
      return this.#ask("result");
    });
    if (result === "large") throw new ScriptFailure(TOO_LARGE);
    if (result === "pending") throw new ScriptFailure("The handler returned a promise that never settles.");
    if (result === "nothing") {
      throw new ScriptFailure("The handler returned nothing. Return the request to send it, or null to skip it.");
    }
    return result;
  }

  #mustStop(): boolean {
    if (this.#isOutOfTime()) this.#stopReason ??= TOO_SLOW;
    return this.#stopReason !== undefined;
  }

  #isOutOfTime(): boolean {
    const { startedAtMs, checks, outside } = this.#run;
    const elapsedMs = Date.now() - startedAtMs;
    if (elapsedMs <= SCRIPT_TIME_LIMIT_MS) return elapsedMs === 0 && checks > CHECKS_IN_TIME_LIMIT;
    return elapsedMs > SCRIPT_WITH_WAITING_MS || (outside?.processorMs?.() ?? elapsedMs) > SCRIPT_TIME_LIMIT_MS;
  }

  /** Leaves the memory as it was just after this code was compiled, and gives the code as a function. */
  #restore(accountId: string, code: string): QuickJSHandle {
    const key = `${accountId} ${code}`;
    const known = this.#compiled.get(key);
    // What a run leaves in free memory is out of a script's reach, unless QuickJS has a bug.
    if (!known || accountId !== this.#lastAccountId) new Uint8Array(this.#memory.buffer).fill(0);
    this.#lastAccountId = accountId;
    restoreSnapshot(this.#memory.buffer, known?.snapshot ?? this.#fresh);
    if (known) return known.program;

    // As written first, so that a syntax error is about the author's own text.
    this.#valueOf(this.#context.evalCode(code, FILE, { type: "global", compileOnly: true })).dispose();
    const asFunction = `(function () {${code}\n;return typeof handler === "function" ? handler : undefined})`;
    const program = this.#valueOf(this.#context.evalCode(asFunction, FILE, { type: "global" }));
    this.#compiled.set(key, { snapshot: takeSnapshot(this.#memory.buffer), program });
    return program;
  }

  #ask(name: PreludeFunction, ...values: QuickJSHandle[]): string {
    const context = this.#context;
    return context.getString(this.#valueOf(context.callFunction(this.#prelude[name], context.undefined, values)));
  }

  #valueOf(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    if (result.error) throw this.#failureOf(result.error);
    // A built-in function is never interrupted, so it may have ended after the time was up.
    if (this.#mustStop()) throw new ScriptFailure(this.#stopReason as string);
    return result.value;
  }

  #failureOf(error: QuickJSHandle): ScriptFailure {
    const context = this.#context;
    const described = context.callFunction(this.#prelude.describe, context.undefined, error);
    const [text, stack]: string[] = described.error ? [] : JSON.parse(context.getString(described.value));
    const [, number] = LINE_IN_STACK.exec(stack ?? "") ?? [];
    const line = number ? Number(number) : null;
    if (this.#stopReason) return new ScriptFailure(this.#stopReason, line);
    // With no memory left for an error, QuickJS throws null.
    if (
      /^InternalError: (out of memory|string too long)/.test(text ?? "") ||
      (this.isSpent && (text ?? "null") === "null")
    ) {
      return new ScriptFailure(TOO_MUCH_MEMORY, line);
    }
    if (/^\w+Error: stack overflow/.test(text ?? "")) return new ScriptFailure(TOO_DEEP, line);
    return new ScriptFailure(`The script failed: ${text ?? "it threw a value that cannot be shown"}`, line);
  }

  #guarded<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      if (error instanceof ScriptFailure) throw error;
      const hadGrown = this.isSpent;
      this.#crashed = true;
      if (error instanceof RangeError) throw new ScriptFailure(TOO_DEEP);
      throw new ScriptFailure(hadGrown ? TOO_MUCH_MEMORY : "The script crashed its engine.");
    }
  }
}
