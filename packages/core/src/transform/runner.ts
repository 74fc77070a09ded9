import type { ScriptJob, ScriptResult } from "@anyhook/sandbox/job";
import { SECOND_MS } from "../units.ts";

/** How long a script may wait for its turn. With the run itself, this must fit well within a lease's grace. */
export const SCRIPT_WAIT_MS = 3 * SECOND_MS;
/** A script that takes this long is kept away from the quick ones. */
export const SLOW_SCRIPT_MS = SECOND_MS / 4;

/**
 * Runs a script in the host's sandbox, and never rejects. Null means that its turn did not come in time.
 * `destinationId` is given for an attempt, and not for a script that is being saved or tried.
 */
export type RunScript = (job: ScriptJob, destinationId?: string) => Promise<ScriptResult | null>;
