import { HOUR_MS, type Relay, RelayError } from "@anyhook/core";
import { enforceRateLimit } from "./rate-limit.ts";

const MAILS_PER_RECIPIENT = 5;
const MAILS_PER_ACCOUNT = 30;
/** Anyone may make accounts where sign-up is open, so their sum has a bound too. */
const MAILS_FROM_ALL_ACCOUNTS = 500;

export function requireMail({ settings }: Relay, instead: string): void {
  if (settings.mail) return;
  const setUp = "Mail needs ANYHOOK_MAIL_FROM and, except on Cloudflare, ANYHOOK_SMTP_URL.";
  throw new RelayError("invalid_request", "This relay sends no mail.", `${instead} ${setUp}`);
}

const limitHourly = (relay: Relay, key: string, uses: number, detail: string) =>
  enforceRateLimit(relay, { key, uses, windowMs: HOUR_MS, detail });

/** `what` is counted on its own, so that a flood of invitations cannot keep a reset link from its owner. */
export function limitMailTo(relay: Relay, to: string, what: string): Promise<void> {
  const detail = `One address may be sent ${MAILS_PER_RECIPIENT} ${what} an hour.`;
  return limitHourly(relay, `${what} to ${to}`, MAILS_PER_RECIPIENT, detail);
}

/** For mail to an address that has not asked for it. */
export async function limitAccountMail(relay: Relay, tenantId: string, to: string, what: string): Promise<void> {
  const detail = `An account may send ${MAILS_PER_ACCOUNT} invitations and confirmations an hour.`;
  await limitHourly(relay, `mail from ${tenantId}`, MAILS_PER_ACCOUNT, detail);
  await limitMailTo(relay, to, what);
  await limitHourly(
    relay,
    "mail from accounts",
    MAILS_FROM_ALL_ACCOUNTS,
    "The relay has sent too much mail this hour.",
  );
}
