import { type Relay, stepPrune, WORKERS_PRUNE_STEPS } from "@anyhook/core";

/** A bounded amount of clean-up. Another invocation does the rest. */
export async function prune(relay: Relay): Promise<void> {
  for (let steps = 0; steps < WORKERS_PRUNE_STEPS; steps++) {
    if (!(await stepPrune(relay))) return;
  }
  await relay.wake([{ kind: "prune" }]);
}
