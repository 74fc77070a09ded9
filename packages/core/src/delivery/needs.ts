import { DESTINATION_NEEDS, type DestinationNeed } from "@anyhook/db";
import type { DestinationConfig } from "../sealing/records.ts";

const IS_USED: Record<DestinationNeed, (config: DestinationConfig) => unknown> = {
  auth: ({ auth }) => auth,
  tls: ({ tls }) => tls,
  signature: ({ signature }) => signature,
  no_retry_on: ({ noRetryOn }) => noRetryOn,
  forward_path: ({ forwardPath }) => forwardPath === false,
  delay: ({ delay }) => delay,
  transform: ({ transform }) => transform,
};

/** What a process must know in order to send to this destination. */
export const needsOf = (config: DestinationConfig) => DESTINATION_NEEDS.filter((need) => IS_USED[need](config));
