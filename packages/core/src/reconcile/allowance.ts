import { countUse, useUpWindow } from "@anyhook/db";
import type { Connector } from "../connect/connector.ts";
import { type ApiAccess, type Pace, ProviderError } from "../connect/provider-api.ts";
import type { Relay } from "../relay.ts";
import { SECOND_MS } from "../units.ts";

/** For a provider that limits each key: more than requests made one at a time can reach. */
const UNREACHED_PER_MINUTE = 1_000_000;

/**
 * Keeps to a provider's limit, and to any pause that it asks for, in every process and for every app that shares the
 * limit: those with the same key or, where the provider counts by address, all of them.
 */
export function sharedAllowance(relay: Relay, { connector, apiUrl, key }: ApiAccess<Connector>): Pace {
  const { perMinuteByAddress, title } = connector;
  const keyHash = relay.keyring.fingerprint(`provider api ${apiUrl} ${perMinuteByAddress ? "" : key}`);
  return {
    async take() {
      const { used, resetsAt } = await countUse(relay.db, keyHash, 60 * SECOND_MS);
      if (used <= (perMinuteByAddress ?? UNREACHED_PER_MINUTE)) return;
      const waitMs = Math.max(resetsAt.getTime() - relay.nowMs(), SECOND_MS);
      throw new ProviderError("slow_down", `${title}'s rate limit has been reached.`, waitMs);
    },
    pause: (ms) => useUpWindow(relay.db, keyHash, UNREACHED_PER_MINUTE, ms),
  };
}
