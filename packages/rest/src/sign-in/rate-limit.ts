import type { Relay } from "@anyhook/core";
import { clientAddress, enforceRateLimit } from "../rate-limit.ts";
import type { RestContext } from "../route.ts";
import {
  GUESSES_PER_EMAIL,
  GUESSES_PER_EMAIL_AND_ADDRESS,
  LOCAL_RATE_LIMIT_FACTOR,
  type RateLimit,
  SIGN_INS_PER_ADDRESS,
} from "./limits.ts";

function enforce(relay: Relay, { what, maxUses, windowMs }: RateLimit, subject: string): Promise<void> {
  const uses = maxUses * (relay.settings.localMode ? LOCAL_RATE_LIMIT_FACTOR : 1);
  return enforceRateLimit(relay, { key: `${what} ${subject}`, uses, windowMs, detail: `Too many ${what}.` });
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
