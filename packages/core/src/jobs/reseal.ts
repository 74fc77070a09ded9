import type { LeasedJob } from "@anyhook/db";
import type { Relay } from "../relay.ts";
import { type Pass, type ResealStep, stepReseal } from "../sealing/reseal.ts";
import { SECOND_MS } from "../units.ts";
import type { JobDefinition, Step } from "./job.ts";

/** There is one reseal at a time, so its job has a fixed id. */
export const RESEAL_JOB_ID = "00000000-0000-7000-8000-000000000003";
/** The operator's command takes the steps, to show their progress. If it stops for this long, the relay carries on. */
const OPERATOR_PATIENCE_MS = 60 * SECOND_MS;

export interface ResealState {
  /** The key that everything moves to. A process with another first key must leave the job alone. */
  keyId: string;
  pass: Pass | null;
  ignoreUnopenable: boolean;
}

/** One step, with all that it found. Who takes it decides how long the sweep leaves the job alone afterwards. */
export async function resealStep(
  relay: Relay,
  job: LeasedJob,
  by: "operator" | "relay",
): Promise<Step & { found: ResealStep }> {
  const state = job.state as ResealState;
  const found = await stepReseal(relay, state.pass, state.ignoreUnopenable);
  const patienceMs = by === "operator" ? OPERATOR_PATIENCE_MS : 0;
  if (found.state === "running")
    return { found, more: true, waitMs: patienceMs, state: { ...state, pass: found.pass } };
  if (found.state === "waiting") return { found, waitMs: patienceMs + found.waitMs, state: { ...state, pass: null } };
  if (found.state === "done") return { found, endStatus: "done" };
  return { found, endStatus: "failed", error: "Some envelopes under other keys cannot be opened." };
}

export const resealJob: JobDefinition = {
  step: async (relay, job) =>
    (job.state as ResealState).keyId === relay.keyring.keyIds[0] ? resealStep(relay, job, "relay") : {},
};
