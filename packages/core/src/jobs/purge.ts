import { beginPurge, continuePurge, type Purge } from "../bodies/rewrite.ts";
import type { Relay } from "../relay.ts";
import type { Step } from "./job.ts";

/** The last steps of a job that erases: it is done only when no block of the app holds the erased events' bytes. */
export async function purgeStep(relay: Relay, appId: string, begun?: Purge): Promise<Step> {
  const purge = begun ?? (await beginPurge(relay, appId));
  const next = purge && (await continuePurge(relay, appId, purge));
  if (next) return { more: !next.isWaiting, state: { purge: next.purge } };
  if (!purge?.unopenableIds.length) return { endStatus: "done" };
  const error =
    "The events are erased, but a block that held some of them cannot be opened, so their sealed bytes remain.";
  return { endStatus: "failed", error };
}
