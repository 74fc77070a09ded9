// A search opens bodies, so the relay answers it a second's work at a time. These go on to its end.
import { timeOfId } from "@anyhook/core";
import { type Client, type Event, type EventQuery, waitOutRateLimit } from "@anyhook/sdk/client";
import { CommandError } from "../failure.ts";
import { interruptibly } from "../interrupt.ts";
import { countOf } from "../terminal/output.ts";
import { clearProgress, showStatus } from "../terminal/progress.ts";

/** The largest page that the API gives. */
export const PAGE_EVENTS = 200;

const showLookedBack = (found: number, time: string) => showStatus(`${found} found, back to ${time}. Ctrl-C stops.`);

/**
 * Hands over each event, newest first, until there are no more or `limit` is reached.
 * After Ctrl-C it gives the error to end with, so that what was found can be written first.
 */
export function readLog(
  client: Client,
  query: EventQuery,
  take: (event: Event) => unknown,
  limit = Number.POSITIVE_INFINITY,
): Promise<CommandError | undefined> {
  return interruptibly(async (signal) => {
    let found = 0;
    let lookedBackTo: string | undefined;
    const onProgress = (time: string) => {
      lookedBackTo = time;
      showLookedBack(found, time);
    };
    try {
      for await (const event of client.events(
        { ...query, limit: Math.min(limit, PAGE_EVENTS) },
        { signal, onProgress },
      )) {
        await take(event);
        if (++found === limit) break;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
      return new CommandError(lookedBackTo ? `Stopped, having looked back to ${lookedBackTo}.` : "Stopped.");
    } finally {
      clearProgress();
    }
  });
}

export interface Count {
  matched: number;
  exact: boolean;
  /** For each destination id, in a replay. */
  deliveries?: Record<string, number>;
  unread?: number;
  unread_ids?: string[];
}

const NAMED_UNREAD_EVENTS = 5;

/** A sentence to follow a count, or nothing where every body could be read. */
export function unreadWarning({ unread, unread_ids: ids = [] }: Pick<Count, "unread" | "unread_ids">): string {
  if (!unread) return "";
  const named = ids.length > 0 ? `, such as ${ids.slice(0, NAMED_UNREAD_EVENTS).join(", ")}` : "";
  return ` Left out, as the search could not read the body: ${countOf(unread, "event")}${named}.`;
}

/** Adds up the dry runs of a replay or an erasure. */
export async function countAll(dryRun: (step: { dry_run: true; cursor?: string }) => Promise<object>): Promise<Count> {
  const sum: Count = { matched: 0, exact: true };
  let cursor: string | undefined;
  do {
    const step = (await waitOutRateLimit(() => dryRun({ dry_run: true, cursor }))) as Count & { next_cursor?: string };
    sum.matched += step.matched;
    sum.exact = step.exact;
    if (step.deliveries) {
      sum.deliveries ??= {};
      for (const [id, count] of Object.entries(step.deliveries)) sum.deliveries[id] = (sum.deliveries[id] ?? 0) + count;
    }
    if (step.unread) {
      sum.unread = (sum.unread ?? 0) + step.unread;
      sum.unread_ids = [...(sum.unread_ids ?? []), ...(step.unread_ids ?? [])];
    }
    cursor = step.next_cursor;
    if (cursor) showLookedBack(sum.matched, new Date(timeOfId(cursor)).toISOString());
  } while (cursor);
  clearProgress();
  return sum;
}
