import type { Server } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";

/** Connections may keep coming for ever, so requests wait this long at most. */
const ACCEPTING_MS = 50;

/**
 * Node accepts one connection in each turn of its event loop. Busy connections make those turns long, and a new sender
 * would wait seconds in the kernel's queue. So requests pause until a turn accepts nothing, which keeps the turns short.
 *
 * Returns a function that gives what a request should wait for, if anything.
 */
export function acceptFirst(server: Server): () => Promise<void> | null {
  let accepting: Promise<void> | null = null;
  let hasAccepted = false;

  async function untilQueueIsEmpty(): Promise<void> {
    const endMs = performance.now() + ACCEPTING_MS;
    await nextTurn();
    while (hasAccepted && performance.now() < endMs) {
      hasAccepted = false;
      await nextTurn();
    }
    accepting = null;
  }

  server.on("connection", () => {
    hasAccepted = true;
    accepting ??= untilQueueIsEmpty();
  });
  return () => accepting;
}
