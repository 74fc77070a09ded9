export const MIN_PASSWORD_CHARS = 8;
export const MAX_PASSWORD_CHARS = 128;
export const MAX_EMAIL_CHARS = 254;
/** A claim link fits, and two of them fit in the cookie that holds GitHub's state. */
export const MAX_RETURN_URL_CHARS = 512;

/** From sign-in, however much the session is used. */
export const SESSION_LIFETIME_S = 30 * 86_400;
/** One more ends the oldest. */
export const MAX_SESSIONS_PER_PERSON = 50;
export const MAX_ACCOUNTS_PER_PERSON = 100;

/** 16 MiB a hash, since a Worker's requests share 128 MB; `p` buys the strength back in time. */
export const SCRYPT_COST = { N: 2 ** 14, r: 8, p: 5 };
export const SCRYPT_MAX_MEMORY_BYTES = 32 * 1024 * 1024;

export interface RateLimit {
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
export const GUESSES_PER_EMAIL_AND_ADDRESS: RateLimit = {
  what: "password attempts for this email from this address",
  maxUses: 10,
  windowMs: 10 * MINUTE_MS,
};
/** More than one address may make in the hour, so that one address cannot lock the owner out. */
export const GUESSES_PER_EMAIL: RateLimit = {
  what: "password attempts for this email",
  maxUses: 100,
  windowMs: 60 * MINUTE_MS,
};
/** In local mode every caller has the same address. */
export const LOCAL_RATE_LIMIT_FACTOR = 100;
