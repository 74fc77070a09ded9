import { clientOf, type Relay, RelayError } from "@anyhook/core";
import { countUse } from "@anyhook/db";
import type { RestContext } from "../route.ts";
import {
  GUESSES_PER_EMAIL,
  GUESSES_PER_EMAIL_AND_ADDRESS,
  LOCAL_RATE_LIMIT_FACTOR,
  type RateLimit,
  SIGN_INS_PER_ADDRESS,
} from "./limits.ts";

async function enforce(relay: Relay, { what, maxUses, windowMs }: RateLimit, subject: string): Promise<void> {
  const { used, resetsAt } = await countUse(relay.db, relay.keyring.fingerprint(`${what} ${subject}`), windowMs);
  if (used <= maxUses * (relay.settings.localMode ? LOCAL_RATE_LIMIT_FACTOR : 1)) return;

  const waitS = Math.max(Math.ceil((resetsAt.getTime() - relay.nowMs()) / 1000), 1);
  throw new RelayError("rate_limited", `Too many ${what}.`, `Try again in ${Math.ceil(waitS / 60)} min.`, {
    "retry-after": `${waitS}`,
  });
}

function clientAddress({ settings }: Relay, context: RestContext): string {
  return clientOf(context.env.peerAddress, context.req.header("x-forwarded-for"), settings.trustedProxies);
}

export function limitAddress(relay: Relay, context: RestContext, limit: RateLimit): Promise<void> {
  return enforce(relay, limit, clientAddress(relay, context));
}

/** In this order, so that an address which has been refused uses up nothing of the email's own allowance. */
export async function limitPasswordAttempts(relay: Relay, context: RestContext, email: string): Promise<void> {
  await limitAddress(relay, context, SIGN_INS_PER_ADDRESS);
  await enforce(relay, GUESSES_PER_EMAIL_AND_ADDRESS, `${email} ${clientAddress(relay, context)}`);
  await enforce(relay, GUESSES_PER_EMAIL, email);
}
