import { cancelJob, countEvents, deleteEvents } from "@anyhook/db";
import type { Purge } from "../bodies/rewrite.ts";
import { type Relay, wakeDestinations } from "../relay.ts";
import { after } from "../selection/candidates.ts";
import { scan } from "../selection/scan.ts";
import { inputOf, type JobDefinition, STEP_ROWS } from "./job.ts";
import { purgeStep } from "./purge.ts";
import { wakeReplaysOf } from "./replay.ts";

/** Erases an app's events with all that is stored of them, except for their bytes in blocks. Returns how many. */
export async function eraseEvents(
  relay: Relay,
  app: { tenantId: string; appId: string },
  ids: string[],
): Promise<number> {
  const { erased, destinationIds } = await deleteEvents(relay.db, app.appId, ids);
  if (destinationIds.length > 0) {
    // Other deliveries, and replays, may have been waiting behind theirs.
    await wakeDestinations(relay, destinationIds);
    await wakeReplaysOf(relay, app.tenantId);
  }
  return erased;
}

export const eraseJob: JobDefinition = {
  async step(relay, job) {
    const selection = inputOf(relay, job)?.selection;
    if (!selection) return { endStatus: "cancelled" };
    const state = job.state as { cursor?: string; isErased?: true; purge?: Purge };
    if (state.isErased || state.purge) return purgeStep(relay, selection.appId, state.purge);

    const { events, cursor, unreadIds } = await scan(relay, after(selection, state.cursor), { limit: STEP_ROWS });
    const ids = events.map(({ id }) => id);
    const erased = ids.length > 0 ? await eraseEvents(relay, selection, ids) : 0;
    // A body is also missing when something else has just erased its event.
    const [kept] = unreadIds.length > 0 ? await countEvents(relay.db, { ...selection, ids: unreadIds }) : [];
    const unread = (job.result.unread ?? 0) + (kept?.events ?? 0);
    const result = { erased: (job.result.erased ?? 0) + erased, ...(unread > 0 && { unread }) };
    return { more: true, state: cursor ? { cursor } : { isErased: true }, result };
  },
  cancel: (relay, tenantId, id) => cancelJob(relay.db, tenantId, id),
};
