import {
  type AttemptResult,
  databaseErrorIn,
  type LeaseTerms,
  type SettledDestination,
  settleAttempts,
} from "@anyhook/db";
import { groupCommit } from "../group-commit.ts";
import { faultOf } from "../log.ts";
import { ALERTS_JOB, type Relay } from "../relay.ts";
import { SECOND_MS } from "../units.ts";
import { LEASE_GRACE_MS } from "./lease.ts";

/** A breaker opens after this many failures in a row. The wait between its probes doubles, from the first to the longest. */
export const BREAKER = { failures: 20, firstProbeMs: 30 * SECOND_MS, longestProbeMs: 300 * SECOND_MS };
const SETTLE_RETRY_INTERVAL_MS = SECOND_MS;

/**
 * Returns a function that records a result, and says whether it could. Results that come together share a commit,
 * after which `afterBatch` runs. An unrecorded delivery is sent again, so it keeps trying until the lease ends.
 */
export function createSettler(
  relay: Relay,
  afterBatch: (results: AttemptResult[], destinations: SettledDestination[]) => Promise<void>,
  { tellsIdle = true } = {},
): (result: AttemptResult, lease: LeaseTerms) => Promise<boolean> {
  const write = groupCommit(async (results: AttemptResult[]) => {
    const destinations = await settleAttempts(relay.db, results, BREAKER, tellsIdle);
    if (destinations.some(({ hasIncident }) => hasIncident)) await relay.wake([ALERTS_JOB]);
    await afterBatch(results, destinations);
    return [];
  });

  return async (result, lease) => {
    const giveUpAt = performance.now() + lease.timeoutS * 1000 - result.durationMs + LEASE_GRACE_MS;
    for (;;) {
      try {
        await write(result);
        return true;
      } catch (error) {
        if (!databaseErrorIn(error) || performance.now() >= giveUpAt) {
          relay.log.error({ deliveryId: result.deliveryId, fault: faultOf(error) }, "an attempt was not recorded");
          return false;
        }
        await new Promise((resolve) => setTimeout(resolve, SETTLE_RETRY_INTERVAL_MS));
      }
    }
  };
}
