import { withDeadline } from "../deadline.ts";
import type { Relay } from "../relay.ts";

/** Runs start at least this far apart, so a flood of any size costs about 50 statements a second. */
const RUN_INTERVAL_MS = 20;
/** A run waits this long at most for the one before it, which may be stuck on a dead connection. */
const PREVIOUS_RUN_WAIT_MS = 200;
/** A run that should have started long ago never will: a Worker's timers end with the request that set them. */
const ABANDONED_RUN_MS = 1000;
const ITEMS_PER_RUN = 500;

interface Run<Item, Result> {
  items: Map<string, Item>;
  plannedAtMs: number;
  state: "waiting" | "started" | "ended";
  result: Promise<Result>;
}

/**
 * Lets many requests share one statement. With nothing else going on it runs at once; otherwise the item joins the next
 * run, where items with the same key count once. That run always starts after the call, so its result is never stale.
 *
 * Unlike `groupCommit`, it keeps going when a run never ends, which makes it safe on Workers. Callers need a deadline.
 */
export function sharedStatement<Item, Result>(statement: (relay: Relay, items: Item[]) => Promise<Result>) {
  let latest: Run<Item, Result> | undefined;
  let startedAtMs = Number.NEGATIVE_INFINITY;

  async function waitForTurn(previous: Run<Item, Result> | undefined): Promise<void> {
    if (previous && previous.state !== "ended")
      await withDeadline(previous.result, PREVIOUS_RUN_WAIT_MS, () => new Error("still running")).catch(() => {});
    const earlyMs = Math.min(startedAtMs - performance.now(), 0) + RUN_INTERVAL_MS;
    if (earlyMs > 0) await new Promise((resolve) => setTimeout(resolve, earlyMs));
  }

  function plan(relay: Relay): Run<Item, Result> {
    const result = waitForTurn(latest)
      .then(() => {
        run.state = "started";
        startedAtMs = performance.now();
        return statement(relay, [...run.items.values()]);
      })
      .finally(() => {
        run.state = "ended";
      });
    const run: Run<Item, Result> = { items: new Map(), plannedAtMs: performance.now(), state: "waiting", result };
    return run;
  }

  const hasRoom = ({ state, items, plannedAtMs }: Run<Item, Result>) =>
    state === "waiting" && items.size < ITEMS_PER_RUN && performance.now() - plannedAtMs < ABANDONED_RUN_MS;

  return (relay: Relay, key: string, item: Item): Promise<Result> => {
    if (!latest || !hasRoom(latest)) latest = plan(relay);
    latest.items.set(key, item);
    return latest.result;
  };
}
