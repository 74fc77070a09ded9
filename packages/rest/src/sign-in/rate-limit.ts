import type { Relay } from "@anyhook/core";
import { clientAddress, enforceRateLimit } from "../rate-limit.ts";
import type { RestContext } from "../route.ts";

interface RateLimit {
  /** What is counted, as it reads after "Too many". */
  what: string;
  maxUses: number;
  windowMs: number;
}
const MINUTE_MS = 60_000;
export const SIGN_UPS_PER_ADDRESS: RateLimit = {
  what: "sign-ups from this address",
  maxUses: 30,
  windowMs: 60 * MINUTE_MS,
};
export const SIGN_INS_PER_ADDRESS: RateLimit = {
  what: "sign-in attempts from this address",
  maxUses: 60,
  windowMs: 10 * MINUTE_MS,
};
export const RESET_LINKS_PER_ADDRESS: RateLimit = {
  what: "requests for a reset link from this address",
  maxUses: 20,
  windowMs: 60 * MINUTE_MS,
};
const GUESSES_PER_EMAIL_AND_ADDRESS: RateLimit = {
  what: "password attempts for this email from this address",
  maxUses: 10,
  windowMs: 10 * MINUTE_MS,
};
/** More than one address may make in the hour, so that one address cannot lock the owner out. */
const GUESSES_PER_EMAIL: RateLimit = {
  what: "password attempts for this email",
  maxUses: 100,
  windowMs: 60 * MINUTE_MS,
};
/** In local mode every caller has the same address. */
const LOCAL_RATE_LIMIT_FACTOR = 100;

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
