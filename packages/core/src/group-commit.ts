import { databaseErrorIn } from "@anyhook/db";
import { MIB } from "./units.ts";

/** The most items, and the most bytes, in one commit. A larger one would keep its senders waiting too long. */
export const BATCH_ITEMS = 200;
export const BATCH_BYTES = 8 * MIB;

/** An item that stands for several rows says how many, and is never divided between commits. */
type Sized = { sealed: { length: number }; rows?: number };

interface Waiter<Item, Result> {
  item: Item;
  isWanted(): boolean;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Lets many callers share one commit. Each adds one item, and waits until it has been written. If no write is running,
 * one starts at once. Items that arrive during a write go together in the next.
 *
 * `write` must return one result for each item, in order. An item whose `isWanted` has turned false before its batch
 * starts is not written, and its caller gets an error.
 */
export function groupCommit<Item extends Sized, Result>(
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
    let rows = 0;
    let bytes = 0;
    for (const { item } of waiters) {
      bytes += item.sealed.length;
      rows += item.rows ?? 1;
      if (count > 0 && (rows > BATCH_ITEMS || bytes > BATCH_BYTES)) break;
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
        // The database refused something in the batch. Writing each item alone fails only the one at fault.
        for (const waiter of batch) await commit([waiter]);
      } else {
        for (const waiter of batch) waiter.reject(error);
      }
    }
  }

  async function drain(): Promise<void> {
    writing = true;
    // Waits one microtask, so that items added in the same tick share the first batch.
    await null;
    while (dropUnwanted() > 0) await commit(takeBatch());
    writing = false;
  }

  return (item, isWanted = () => true) =>
    new Promise((resolve, reject) => {
      // If a write hangs, callers give up and new ones come. Dropping the former keeps the line from growing for ever.
      while (waiters[0] && !waiters[0].isWanted()) waiters.shift()?.reject(new Error("no longer wanted"));
      waiters.push({ item, isWanted, resolve, reject });
      if (!writing) void drain();
    });
}
