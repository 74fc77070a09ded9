import type { createSettler } from "@anyhook/core";

type Settle = ReturnType<typeof createSettler>;

/** An account with this many results waiting to be recorded is busy. */
export const QUIET_RESULTS = 32;

/**
 * Records busy accounts' results apart from the others'. A destination with a cap or an order key gets its next attempt
 * only once the last is recorded, so it would crawl if each result waited behind a thousand of a neighbour's.
 */
export function settleInLanes(newSettler: () => Settle): Settle {
  const [quietLane, busyLane] = [newSettler(), newSettler()];
  const accounts = new Map<string, { waiting: number; isBusy: boolean }>();

  return async (result, lease) => {
    const account = accounts.get(lease.tenantId) ?? { waiting: 0, isBusy: false };
    accounts.set(lease.tenantId, account);
    // It stays busy until nothing of its own waits, since its results in two lanes would wait for each other's locks.
    account.isBusy ||= account.waiting >= QUIET_RESULTS;
    account.waiting += 1;
    try {
      // Results that come in one tick are all counted first, so that they share one lane and one commit.
      await null;
      return await (account.isBusy ? busyLane : quietLane)(result, lease);
    } finally {
      account.waiting -= 1;
      if (account.waiting === 0) accounts.delete(lease.tenantId);
    }
  };
}
