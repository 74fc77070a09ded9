import { createHash } from "node:crypto";
import { newClaimToken, type Settings } from "@anyhook/core";

// A token is three runs of hex digits: a random secret, the account's expiry in milliseconds (0 for never), and a
// checksum. The last two only let an error say whether a link has expired or is mistyped, after the account is gone.
const EXPIRY_CHARS = 12;
const CHECKSUM_CHARS = 8;

const checksum = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, CHECKSUM_CHARS);

export function issueClaimToken(expiresAt: Date | null): string {
  const content = newClaimToken() + (expiresAt?.getTime() ?? 0).toString(16).padStart(EXPIRY_CHARS, "0");
  return content + checksum(content);
}

export const claimUrl = ({ publicUrl }: Settings, token: string) => `${publicUrl}/claim/${token}`;

/** When the token's account was due to expire, which may be never. Null for a mistyped token. */
export function expiryMsOf(token: string): number | null {
  const content = token.slice(0, -CHECKSUM_CHARS);
  if (content + checksum(content) !== token) return null;
  return Number.parseInt(content.slice(-EXPIRY_CHARS), 16) || Number.POSITIVE_INFINITY;
}
