import { cancelJob, countEvents, deleteEvents } from "@anyhook/db";
import { type Relay, wakeDestinations } from "../relay.ts";
import { after } from "../selection/candidates.ts";
import { scan } from "../selection/scan.ts";
import { inputOf, type JobDefinition, STEP_ROWS } from "./job.ts";
import { wakeReplaysOf } from "./replay.ts";

/** Erases an app's events with all that is stored of them, and returns how many there were. */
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
    const { events, cursor, unreadIds } = await scan(
      relay,
      after(selection, (job.state as { cursor?: string }).cursor),
      {
        limit: STEP_ROWS,
      },
    );
    const erased =
      events.length > 0
        ? await eraseEvents(
            relay,
            selection,
            events.map(({ id }) => id),
          )
        : 0;
    // A body is also missing when something else has just erased its event.
    const [kept] = unreadIds.length > 0 ? await countEvents(relay.db, { ...selection, ids: unreadIds }) : [];
    const unread = (job.result.unread ?? 0) + (kept?.events ?? 0);
    const result = { erased: (job.result.erased ?? 0) + erased, ...(unread > 0 && { unread }) };
    return cursor ? { more: true, state: { cursor }, result } : { endStatus: "done", result };
  },
  cancel: (relay, tenantId, id) => cancelJob(relay.db, tenantId, id),
};
