import { clientOf, type Relay, RelayError } from "@anyhook/core";
import { countUse } from "@anyhook/db";
import type { RestContext } from "./route.ts";

interface RateLimit {
  /** What is counted, and for whom. */
  key: string;
  uses: number;
  windowMs: number;
  detail: string;
  fix?: string;
}

/** Counts one use, and refuses it once the window is full. */
export async function enforceRateLimit(relay: Relay, { key, uses, windowMs, detail, fix }: RateLimit): Promise<void> {
  const { used, resetsAt } = await countUse(relay.db, relay.keyring.fingerprint(key), windowMs);
  if (used <= uses) return;
  const waitS = Math.max(Math.ceil((resetsAt.getTime() - relay.nowMs()) / 1000), 1);
  throw new RelayError("rate_limited", detail, fix ?? `Try again in ${Math.ceil(waitS / 60)} min.`, {
    "retry-after": `${waitS}`,
  });
}

export function clientAddress({ settings }: Relay, context: RestContext): string {
  return clientOf(context.env.peerAddress, context.req.header("x-forwarded-for"), settings.trustedProxies);
}
