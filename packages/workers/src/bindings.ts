import type { Work } from "@anyhook/core";
import type { Fetcher, Queue, R2Bucket, SendEmail } from "@cloudflare/workers-types";

/** What every Worker is given, besides the settings as variables and secrets. */
export type Bindings = {
  FIRST_QUEUE: Queue<Work>;
  /** Ingest has no use for it. */
  LATER_QUEUE?: Queue<Work>;
  /** It also holds the archived blocks. */
  SPOOL: R2Bucket;
  /** The Worker that runs scripts. Ingest does not have it. */
  SCRIPTS?: Fetcher;
  /** Only delivery has it, and only where mail is set up. */
  EMAIL?: SendEmail;
  /** Only under `pnpm dev:edge`, where it stands in for Neon's endpoint. */
  NEON_BRIDGE?: { fetch: typeof fetch };
};

export const FIRST_QUEUE_NAME = "anyhook-first";
