import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

export const API_KEY_PREFIX = "ahk_live_";

const randomHex = (bytes: number) => randomBytes(bytes).toString("hex");

/** 96 bits: whoever knows it can post to the account's apps. */
export const newTenantSlug = () => randomHex(12);
export const TENANT_SLUG_PATTERN = "[0-9a-f]{24}";

export const newApiKey = () => API_KEY_PREFIX + randomHex(24);
export const newClaimToken = () => randomHex(24);
export const newSigningSecret = () => `whsec_${randomHex(24)}`;
export const newAdminToken = () => `ahk_admin_${randomHex(24)}`;
export const newEncryptionKey = () => randomBytes(32).toString("base64");
export const newWebhookSecret = () => randomHex(32);
export const newHashKey = () => randomHex(32);

/** Tokens are random, so a plain hash keeps them safe, and outlives any change of encryption key. */
export function hashToken(token: string): Uint8Array {
  return createHash("sha256").update(token).digest();
}

export function sameToken(given: string, expected: string): boolean {
  return timingSafeEqual(hashToken(given), hashToken(expected));
}
