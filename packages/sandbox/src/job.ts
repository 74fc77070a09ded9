// What goes into the sandbox and what comes out. Both are plain JSON, as they cross to another thread or Worker.

export const SCRIPT_TIME_LIMIT_MS = 1000;
/** Where the host can tell, time spent waiting for a core is not counted, until the run has lasted this long. */
export const SCRIPT_WITH_WAITING_MS = 4 * SCRIPT_TIME_LIMIT_MS;
export const SCRIPT_MEMORY_MIB = 64;
/** The largest body that a script is given, and the largest that it may return. Parsed, one takes many times this. */
export const SCRIPT_BODY_MIB = 4;
export const SCRIPT_BODY_BYTES = SCRIPT_BODY_MIB * 1024 * 1024;

export const TOO_SLOW = `The script ran for over ${SCRIPT_TIME_LIMIT_MS / 1000} s, which is its time limit.`;
export const TOO_MUCH_MEMORY = `The script ran out of memory: its limit is ${SCRIPT_MEMORY_MIB} MiB.`;
export const TOO_LARGE = `The script's result is too large: the limit is ${SCRIPT_BODY_MIB} MiB.`;

export interface Script {
  code: string;
  env?: Record<string, string>;
}

export interface ScriptRequest {
  method: string;
  /** The destination's own URL, without the path and query below. */
  url: string;
  /** What followed the inbound URL, or empty. */
  path: string;
  /** Without the question mark. */
  query: string;
  /** With names in lower case. */
  headers: Record<string, string>;
  body: string;
}

/** What a script may know besides the request. */
export interface ScriptContext {
  eventId: string | null;
  eventType: string | null;
  appSlug: string | null;
  destinationId: string | null;
  destinationName: string | null;
}

export interface ScriptJob {
  accountId: string;
  script: Script;
  /** Absent where the script is only loaded, to see that it defines a handler. */
  input?: { request: ScriptRequest; context: ScriptContext };
}

/** A new host runs this first, so that starting and compiling the engine is not counted against someone's script. */
export const WARM_UP: ScriptJob = {
  accountId: "",
  script: { code: 'addHandler("transform", ({ body }) => ({ body: { ...body, text: body.list.join() } }))' },
  input: {
    request: { method: "POST", url: "https://warm.invalid/", path: "", query: "", headers: {}, body: '{"list":[1]}' },
    context: { eventId: null, eventType: null, appSlug: null, destinationId: null, destinationName: null },
  },
};

/** A null body is one that the script left equal. */
export type ReturnedRequest = Omit<ScriptRequest, "body"> & { body: string | null };

export type ScriptEnding =
  | { ended: "returned"; request: ReturnedRequest }
  | { ended: "skipped" | "loaded" }
  | { ended: "failed"; error: string; line: number | null };

export type ScriptResult = ScriptEnding & { logs: string[]; durationMs: number };

/** Ends a run. Its message is a whole sentence, for the script's author. */
export class ScriptFailure extends Error {
  readonly line: number | null;

  constructor(message: string, line: number | null = null) {
    super(message);
    this.line = line;
  }
}

/** The result of a run that had to be ended from outside, which takes its log with it. */
export function endedFromOutside(error: string, durationMs = SCRIPT_TIME_LIMIT_MS): ScriptResult {
  return { ended: "failed", error, line: null, logs: [], durationMs };
}
