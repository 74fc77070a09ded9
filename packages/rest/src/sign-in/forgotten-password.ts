import { HOUR_MS, queueMail, type Relay, RelayError } from "@anyhook/core";
import { changePassword } from "@anyhook/db/queries/people";
import { findPasswordLogin } from "@anyhook/db/queries/sign-ins";
import { z } from "@hono/zod-openapi";
import { parseBody } from "../input/parse.ts";
import { limitMailTo, requireMail } from "../mail.ts";
import type { RestContext } from "../route.ts";
import { email } from "./fields.ts";
import { hashPassword, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS } from "./password.ts";
import { limitAddress, RESET_LINKS_PER_ADDRESS, SIGN_INS_PER_ADDRESS } from "./rate-limit.ts";
import { isLiveResetToken, issueResetToken, userIdIn } from "./reset-token.ts";

const RESET_LINK_LIFETIME_MS = HOUR_MS;

const requestBody = z.strictObject({ email });
const resetBody = z.strictObject({
  token: z.string().trim(),
  newPassword: z.string().min(MIN_PASSWORD_CHARS).max(MAX_PASSWORD_CHARS),
});

const resetMail = (to: string, publicUrl: string, token: string) => ({
  to,
  subject: "Reset your anyhook-relay password",
  text: `To choose a new password at ${publicUrl}, open this link within an hour. It works once.

${publicUrl}/reset-password/${token}

If you did not ask for it, ignore this message. Your password stays as it is.
`,
});

/** It counts, stores and answers alike whether or not the address is known. */
export async function requestPasswordReset(relay: Relay, context: RestContext): Promise<void> {
  const { email } = await parseBody(requestBody, context.req.raw);
  requireMail(relay, "Ask whoever runs it to use: anyhook admin reset-password.");
  await limitAddress(relay, context, RESET_LINKS_PER_ADDRESS);
  await limitMailTo(relay, email, "reset links");

  // Someone with no password gets none this way, or they could come back after their company had shut them out.
  const login = await findPasswordLogin(relay.db, { email });
  const expiresAtMs = relay.nowMs() + RESET_LINK_LIFETIME_MS;
  const mail = login && resetMail(email, relay.settings.publicUrl, issueResetToken(relay.keyring, login, expiresAtMs));
  await queueMail(relay, mail, expiresAtMs);
}

export async function resetForgottenPassword(relay: Relay, context: RestContext): Promise<void> {
  const { token, newPassword } = await parseBody(resetBody, context.req.raw);
  await limitAddress(relay, context, SIGN_INS_PER_ADDRESS);

  const userId = userIdIn(token);
  const login = userId && (await findPasswordLogin(relay.db, { userId }));
  if (login && isLiveResetToken(relay.keyring, token, login, relay.nowMs())) {
    const change = { userId, oldHash: login.passwordHash, newHash: await hashPassword(newPassword), keptTokenHash: "" };
    if (await changePassword(relay.db, change)) return relay.log.info({ userId }, "password reset by mail");
  }
  throw new RelayError(
    "invalid_request",
    "This link has been used, has expired, or is cut short.",
    "Ask for a new one.",
  );
}
