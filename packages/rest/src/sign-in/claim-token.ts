import { createHash } from "node:crypto";
import { newClaimToken } from "@anyhook/core";

// A token: random digits | expiry in milliseconds, 0 for never | checksum. All are hex. The last two grant
// nothing: they tell an expired link from a mistyped one once the account's rows are gone.
const EXPIRY_CHARS = 12;
const CHECKSUM_CHARS = 8;

const checksum = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, CHECKSUM_CHARS);

export function issueClaimToken(expiresAt: Date | null): string {
  const content = newClaimToken() + (expiresAt?.getTime() ?? 0).toString(16).padStart(EXPIRY_CHARS, "0");
  return content + checksum(content);
}

/** When the token's account was due to expire, which may be never. Null for a mistyped token. */
export function expiryMsOf(token: string): number | null {
  const content = token.slice(0, -CHECKSUM_CHARS);
  if (content + checksum(content) !== token) return null;
  return Number.parseInt(content.slice(-EXPIRY_CHARS), 16) || Number.POSITIVE_INFINITY;
}
