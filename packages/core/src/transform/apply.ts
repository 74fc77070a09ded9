import type { SourceConfig } from "@anyhook/providers";
import {
  type Script,
  type ScriptContext,
  ScriptFailure,
  type ScriptJob,
  type ScriptResult,
} from "@anyhook/sandbox/job";
import type { Relay } from "../relay.ts";
import type { Payload } from "../sealing/records.ts";
import { NO_URL, type Rewritten, requestForScript, rewrite } from "./request.ts";

export interface Transformation {
  accountId: string;
  script: Script;
  payload: Payload;
  /** Null where the destination has no HTTP one. */
  url: string | null;
  /** Says which headers are the provider's signature. */
  sender: Pick<SourceConfig, "source" | "options">;
  context: ScriptContext;
}

export type Transformed = Pick<ScriptResult, "logs" | "durationMs"> &
  ({ ended: "returned"; request: Rewritten } | { ended: "skipped" } | ScriptFault);

interface ScriptFault {
  ended: "failed";
  /** Includes the line, where that is known. */
  error: string;
  line: number | null;
}

function faultOf(message: string, line: number | null): ScriptFault {
  return { ended: "failed", error: line === null ? message : `${message.replace(/\.$/, "")} (line ${line}).`, line };
}

function runScript(relay: Relay, job: ScriptJob, destinationId?: string) {
  if (!relay.runScript) throw new Error("This part of the relay runs no scripts.");
  return relay.runScript(job, destinationId);
}

/** Runs a script on a request, for an attempt or for a trial. Null where the sandbox had no room for it. */
export async function applyScript(
  relay: Relay,
  { accountId, script, payload, url, sender, context }: Transformation,
  attemptTo?: string,
): Promise<Transformed | null> {
  let run = { logs: [] as string[], durationMs: 0 };
  try {
    const given = requestForScript(payload, url ?? NO_URL);
    const result = await runScript(relay, { accountId, script, input: { request: given, context } }, attemptTo);
    if (!result) return null;
    run = { logs: result.logs, durationMs: result.durationMs };
    if (result.ended === "failed") return { ...run, ...faultOf(result.error, result.line) };
    if (result.ended !== "returned") return { ...run, ended: "skipped" };
    const request = rewrite(payload, given, result.request, sender);
    const refused = request.refusedHeaders.join(", ").slice(0, 200);
    if (refused) run.logs.push(`warn: The relay sets these headers itself, so the script's were left out: ${refused}`);
    return { ...run, ended: "returned", request };
  } catch (error) {
    if (!(error instanceof ScriptFailure)) throw error;
    return { ...run, ...faultOf(error.message, error.line) };
  }
}

/** Whether a script parses and defines a handler. Null where the sandbox had no room for it. */
export async function loadScript(relay: Relay, accountId: string, script: Script): Promise<{ error?: string } | null> {
  const result = await runScript(relay, { accountId, script });
  return result && (result.ended === "failed" ? faultOf(result.error, result.line) : {});
}
