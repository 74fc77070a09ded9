import { databaseErrorIn } from "@anyhook/db";
import { MIB } from "./units.ts";

/** These two bound one commit, so that it stays quick for the senders who wait on it. */
export const BATCH_ITEMS = 200;
export const BATCH_BYTES = 8 * MIB;

interface Waiter<Item, Result> {
  item: Item;
  isWanted(): boolean;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Turns a write of many into a write of one. An idle writer starts at once; whatever arrives during a
 * write goes together in the next. `write` returns one result for each item, in order. An item that is no
 * longer wanted when a batch is made is rejected unwritten.
 */
export function groupCommit<Item extends { sealed: Uint8Array }, Result>(
  write: (items: Item[]) => Promise<Result[]>,
): (item: Item, isWanted?: () => boolean) => Promise<Result> {
  let waiters: Waiter<Item, Result>[] = [];
  let writing = false;

  function dropUnwanted(): number {
    for (const waiter of waiters) if (!waiter.isWanted()) waiter.reject(new Error("no longer wanted"));
    waiters = waiters.filter((waiter) => waiter.isWanted());
    return waiters.length;
  }

  function takeBatch(): Waiter<Item, Result>[] {
    let count = 0;
    let bytes = 0;
    for (const { item } of waiters) {
      bytes += item.sealed.length;
      if (count === BATCH_ITEMS || (count > 0 && bytes > BATCH_BYTES)) break;
      count += 1;
    }
    return waiters.splice(0, count);
  }

  async function commit(batch: Waiter<Item, Result>[]): Promise<void> {
    try {
      const results = await write(batch.map(({ item }) => item));
      for (const [index, waiter] of batch.entries()) waiter.resolve(results[index] as Result);
    } catch (error) {
      if (batch.length > 1 && databaseErrorIn(error)?.causedByData) {
        // One bad item must not fail its neighbours.
        for (const waiter of batch) await commit([waiter]);
      } else {
        for (const waiter of batch) waiter.reject(error);
      }
    }
  }

  async function drain(): Promise<void> {
    writing = true;
    // Items that are added together go together.
    await null;
    while (dropUnwanted() > 0) await commit(takeBatch());
    writing = false;
  }

  return (item, isWanted = () => true) =>
    new Promise((resolve, reject) => {
      // While a write hangs, those that gave up on it must not pile up behind it.
      while (waiters[0] && !waiters[0].isWanted()) waiters.shift()?.reject(new Error("no longer wanted"));
      waiters.push({ item, isWanted, resolve, reject });
      if (!writing) void drain();
    });
}
