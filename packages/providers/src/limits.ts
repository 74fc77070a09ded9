export const MAX_INFLATED_BYTES = 1024 * 1024;
export const MAX_FORM_BYTES = 1024 * 1024;
/** The largest batches are SendGrid's, a few thousand events in 768 KB. */
export const MAX_BATCH_ITEMS = 10_000;
export const MAX_EVENT_TYPE_BYTES = 200;
export const MAX_EVENT_ID_CHARS = 1024;
export const MAX_REASON_CHARS = 1000;
export const MAX_CHALLENGE_CHARS = 2048;

export const MAX_SECRETS = 10;
export const MAX_SECRET_CHARS = 4096;
export const MAX_OPTION_CHARS = 256;
export const MAX_TOLERANCE_SECONDS = 30 * 24 * 60 * 60;
/** Each may cost a public-key operation per secret. */
export const MAX_SIGNATURES_PER_HEADER = 16;

/** SNS waits 15 s, and a subscription needs two fetches. */
export const FETCH_DEADLINE_MS = 5000;
export const MAX_CERTIFICATE_BYTES = 32 * 1024;
export const MAX_CERTIFICATE_URL_CHARS = 512;
export const MAX_CACHED_CERTIFICATES = 64;
export const CERTIFICATE_CACHE_MS = 6 * 60 * 60 * 1000;
