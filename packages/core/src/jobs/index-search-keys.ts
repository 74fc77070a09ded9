import { findRouteById, reindexEvents, selectingJobs } from "@anyhook/db";
import { unlessUnopenable } from "../sealing/keyring.ts";
import { appRecord } from "../sealing/records.ts";
import { after } from "../selection/candidates.ts";
import { scan } from "../selection/scan.ts";
import { searchHashesOf } from "../selection/search-keys.ts";
import { inputOf, type JobDefinition, STEP_ROWS } from "./job.ts";

/** Brings an app's stored events into line with its search keys. Saving them starts it, and ingest indexes the new events. */
export const indexSearchKeysJob: JobDefinition = {
  async step(relay, job) {
    const { appId, cursor: from } = job.state as { appId: string; cursor?: string };
    const app = await findRouteById(relay.db, appId);
    if (!app) return { endStatus: "cancelled" };
    // These go by the stored hashes, and would miss events if those changed under them. No new one starts meanwhile.
    const selecting = await selectingJobs(relay.db, app.tenantId, appId);
    if (selecting.some((other) => unlessUnopenable(() => inputOf(relay, other))?.selection.keyHashes)) return {};
    const config = appRecord.open(relay.keyring, app.tenantId, appId, app.sealedConfig);

    const hashes: Record<string, string[]> = {};
    const { events, cursor } = await scan(relay, after({ tenantId: app.tenantId, appId }, from), {
      limit: STEP_ROWS,
      withRequest({ id, status }, message) {
        // As at ingest, nothing is read from a request whose signature was refused.
        if (status !== "rejected") hashes[id] = (message && searchHashesOf(config, message)) ?? [];
      },
    });
    if (!(await reindexEvents(relay.db, { id: job.id, appId }, hashes, cursor === null)))
      return { endStatus: "cancelled" };
    const result = { indexed: (job.result.indexed ?? 0) + events.length };
    return cursor ? { more: true, state: { appId, cursor }, result } : { endStatus: "done", result };
  },
};
