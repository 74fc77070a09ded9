// What a destination's options may be set to. The API refuses more, and an import keeps within them.
import { HOUR_MS } from "../units.ts";

export const MAX_CONCURRENCY = 1000;
export const MIN_RATE_PER_S = 0.01;
export const MAX_RATE_PER_S = 10_000;
/** Also the longest `delay`. */
export const MAX_RETRY_WAIT_MS = 7 * 24 * HOUR_MS;
export const MAX_FINAL_ANSWERS = 50;
