import { Buffer } from "node:buffer";
import { createHash, createHmac, timingSafeEqual } from "node:crypto";

export type Algorithm = "md5" | "sha1" | "sha256" | "sha384" | "sha512";
export type Encoding = "hex" | "base64" | "base64url";
export type Chunks = readonly (string | Buffer)[];

export function hmacOf(algorithm: Algorithm, key: string | Buffer, chunks: Chunks, encoding: Encoding): string {
  const hmac = createHmac(algorithm, key);
  for (const chunk of chunks) hmac.update(chunk);
  return hmac.digest(encoding);
}

export function hashOf(algorithm: Algorithm, chunks: Chunks, encoding: Encoding = "hex"): string {
  const hash = createHash(algorithm);
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest(encoding);
}

/** Constant-time, for values whose length is public. */
export function sameDigest(given: string, expected: string): boolean {
  const givenBytes = Buffer.from(given);
  const expectedBytes = Buffer.from(expected);
  return givenBytes.length === expectedBytes.length && timingSafeEqual(givenBytes, expectedBytes);
}

/** Constant-time, and hashed first so that not even the secret's length shows. */
export function sameSecret(given: string, secret: string): boolean {
  return sameDigest(hashOf("sha256", [given]), hashOf("sha256", [secret]));
}
