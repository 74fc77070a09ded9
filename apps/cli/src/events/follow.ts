import type { Event } from "@anyhook/sdk/client";

/** How long `events tail` looks for an event that commits after a newer one: thrice the relay's deadline to store it. */
export const LATE_COMMIT_MS = 30_000;

/** The events received from a time on, or all of them, newest first. */
export type ReadSince = (since: string | undefined) => AsyncIterable<Event>;

interface Options {
  nowMs?: () => number;
  /** The newest event, matching or not. Without it, a search that seldom matches would open ever more bodies. */
  newestOfAll?: () => Promise<Event | undefined>;
}

/**
 * Gives a function that returns the events it has not returned before, oldest first.
 * An event is numbered when it arrives and seen when it commits, so it can appear behind a newer one.
 * Each read therefore starts from what was newest `LATE_COMMIT_MS` ago.
 */
export function follower(
  read: ReadSince,
  from: string | undefined,
  { nowMs = () => performance.now(), newestOfAll }: Options = {},
) {
  let since = from;
  let seen = new Set<string>();
  const newestSeen: { atMs: number; receivedAt: string }[] = [];

  return async (): Promise<Event[]> => {
    const startedAtMs = nowMs();
    const ids = new Set<string>();
    const fresh: Event[] = [];
    let newest = await newestOfAll?.();
    for await (const event of read(since)) {
      newest ??= event;
      ids.add(event.id);
      if (!seen.has(event.id)) fresh.push(event);
    }
    seen = ids;

    if (newest) newestSeen.push({ atMs: nowMs(), receivedAt: newest.receivedAt });
    while (newestSeen[0] && newestSeen[0].atMs <= startedAtMs - LATE_COMMIT_MS) {
      const { receivedAt } = newestSeen[0];
      // The newest event goes back when one is deleted, and what lies behind `since` is no longer in `seen`.
      if (!since || receivedAt > since) since = receivedAt;
      newestSeen.shift();
    }
    return fresh.reverse();
  };
}
