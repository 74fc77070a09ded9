import { Buffer } from "node:buffer";
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

export const MIN_PASSWORD_CHARS = 8;
export const MAX_PASSWORD_CHARS = 128;
/** 16 MiB a hash, since a Worker's requests share 128 MB; `p` buys the strength back in time. */
const SCRYPT_COST = { N: 2 ** 14, r: 8, p: 5 };
const SCRYPT_MAX_MEMORY_BYTES = 32 * 1024 * 1024;

const SALT_BYTES = 16;
const KEY_BYTES = 32;

function derive(password: string, salt: Uint8Array, cost: typeof SCRYPT_COST): Promise<Buffer> {
  // Keyboards differ in how they spell an accented letter.
  const bytes = Buffer.from(password.normalize("NFKC"));
  return new Promise((resolve, reject) => {
    scrypt(bytes, salt, KEY_BYTES, { ...cost, maxmem: SCRYPT_MAX_MEMORY_BYTES }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** `scrypt:N:r:p:salt:key`. It names its own cost and uses no secret, so it outlives a change of either. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES);
  const key = await derive(password, salt, SCRYPT_COST);
  return ["scrypt", SCRYPT_COST.N, SCRYPT_COST.r, SCRYPT_COST.p, salt.toString("hex"), key.toString("hex")].join(":");
}

export async function verifyPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = "", key = ""] = hash.split(":");
  const derived = await derive(password, Buffer.from(salt, "hex"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "hex"));
}

/** 96 bits, in groups that can be read aloud. */
export function newPassword(): string {
  return randomBytes(12)
    .toString("hex")
    .replace(/.{6}(?=.)/g, "$&-");
}
