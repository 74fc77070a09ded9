// A token is signed over the password's hash, so it stops working once the password has changed, by any means.
import { Buffer } from "node:buffer";
import { type Keyring, sameToken } from "@anyhook/core";

const TOKEN = /^([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})-(\d{1,15})-[0-9a-f]{40}$/;
const SIGNATURE_BYTES = 20;

interface Login {
  userId: string;
  passwordHash: string;
}

export function issueResetToken(keyring: Keyring, { userId, passwordHash }: Login, expiresAtMs: number): string {
  const content = `${userId}-${expiresAtMs}`;
  const signature = keyring.fingerprint(`password reset ${content} ${passwordHash}`).subarray(0, SIGNATURE_BYTES);
  return `${content}-${Buffer.from(signature).toString("hex")}`;
}

/** Whose token it says it is. That proves nothing. */
export const userIdIn = (token: string) => TOKEN.exec(token)?.[1];

export function isLiveResetToken(keyring: Keyring, token: string, login: Login, nowMs: number): boolean {
  const expiresAtMs = Number(TOKEN.exec(token)?.[2]);
  return expiresAtMs > nowMs && sameToken(token, issueResetToken(keyring, login, expiresAtMs));
}
