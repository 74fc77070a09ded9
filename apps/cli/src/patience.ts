import { setTimeout as sleep } from "node:timers/promises";
import type { ApiError } from "@anyhook/sdk/client";
import { isPassing } from "./failure.ts";
import { note } from "./terminal/output.ts";

export const POLL_INTERVAL_MS = 1000;
/** How long a command that follows a replay or a drill waits for a relay that has gone away. */
const RELAY_AWAY_MS = 300_000;

/** Repeats a read while the relay is away or busy, since the work that it follows goes on regardless. */
export async function patiently<Result>(
  read: () => Promise<Result>,
  { limitMs = RELAY_AWAY_MS, repeatsAfter = (_: ApiError): boolean => true } = {},
): Promise<Result> {
  const giveUpAt = performance.now() + limitMs;
  for (let failures = 0; ; failures++) {
    try {
      return await read();
    } catch (error) {
      if (!isPassing(error) || !repeatsAfter(error) || performance.now() > giveUpAt) throw error;
      if (failures === 0) note(`${error.detail} Trying again.`);
      await sleep(Math.max((error.retryAfterSeconds ?? 0) * 1000, POLL_INTERVAL_MS));
    }
  }
}
