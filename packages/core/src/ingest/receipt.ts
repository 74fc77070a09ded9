// A receipt says that one of a provider's events reached an app, whatever became of it there.
import { createHmac } from "node:crypto";
import type { Message } from "@anyhook/providers";
import type { AppConfig } from "../sealing/records.ts";
import { HOUR_MS, KIB } from "../units.ts";

/** A provider's log is never read further back. */
export const LONGEST_LOOK_BACK_MS = 30 * 24 * HOUR_MS;
/** A little longer, so that a round which takes a while still finds them. */
export const RECEIPTS_KEPT_MS = LONGEST_LOOK_BACK_MS + 48 * HOUR_MS;
/** No larger body is read without proof of its sender. */
const MAX_UNPROVEN_BYTES = 64 * KIB;

/** Where a request has the id that its provider's log knows the event by. */
const LOGGED_IDS: Record<string, (message: Message, mayReadBody: boolean) => string | undefined | false> = {
  stripe: (message, mayReadBody) => mayReadBody && message.scalar("id"),
  paddle: (message, mayReadBody) => mayReadBody && message.scalar("event_id"),
  github: (message) => message.header("x-github-delivery"),
};

/** It is keyed by the app, as GitHub gives one id to every webhook that gets the event. */
export const receiptFor = ({ hashKey }: AppConfig, source: string, loggedId: string) =>
  createHmac("sha256", hashKey)
    .update(JSON.stringify(["receipt", source, loggedId]))
    .digest("hex")
    .slice(0, 32);

/** Undefined unless the app reconciles. */
export function receiptOf(config: AppConfig, verdict: { kind: string; source: string }, message: Message) {
  if (!config.reconciles) return undefined;
  const mayReadBody = verdict.kind !== "rejected" || message.body.length <= MAX_UNPROVEN_BYTES;
  const loggedId = LOGGED_IDS[verdict.source]?.(message, mayReadBody);
  return loggedId ? receiptFor(config, verdict.source, loggedId) : undefined;
}
