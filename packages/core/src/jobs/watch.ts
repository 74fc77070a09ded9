import { watchDestinations, watchSources } from "@anyhook/db";
import { ALERTS_JOB } from "../relay.ts";
import type { JobDefinition } from "./job.ts";

/** Finds the incidents that only the passing of time starts: a stalled destination, and a silent source. */
export const watchJob: JobDefinition = {
  async step(relay) {
    const found = [await watchDestinations(relay.db), await watchSources(relay.db)];
    if (found.includes(true)) await relay.wake([ALERTS_JOB]);
    return {};
  },
};
