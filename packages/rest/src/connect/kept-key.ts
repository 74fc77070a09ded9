// Keeping a provider's key, so that the relay can read its log.
import {
  newId,
  type ProviderApi,
  ProviderError,
  providerKeyRecord,
  RECONCILE_EVERY_MS,
  RelayError,
  resubscribed,
  slowJobWork,
  type Webhooks,
} from "@anyhook/core";
import { findConnection, saveConnection } from "@anyhook/db";
import type { Caller } from "../route.ts";

/** A key that cannot read the log is refused now, and not found out in the first round. */
export async function tryLog({ relay }: Caller, api: ProviderApi, webhooks: Webhooks, webhookId: string) {
  const { log } = api.connector;
  const [untilMs, webhookPath] = [relay.nowMs(), webhooks.pathOf(webhookId)];
  await log
    ?.page(api, { webhookId, webhookPath, sinceMs: untilMs - 1000, untilMs, types: [], pageSize: 1 })
    .catch((error) => {
      if (!(error instanceof ProviderError && error.reason === "not_allowed")) throw error;
      throw new RelayError("provider_refused", error.message, `To reconcile, the key must also ${log.leastKey}.`);
    });
}

interface Kept {
  key: string;
  events: string[];
  /** From this moment the app has kept receipts, and the webhook has taken these events. */
  sinceMs: number;
  /** Whether it is the same log as before, and receipts were kept all along. */
  carriesOn: boolean;
}

export async function keepKey({ relay, tenant }: Caller, appId: string, { key, events, sinceMs, carriesOn }: Kept) {
  const before = carriesOn ? await findConnection(relay.db, appId) : null;
  const connection = {
    appId,
    jobId: newId(relay.nowMs()),
    sealedKey: providerKeyRecord.seal(relay.keyring, tenant.id, appId, { key }),
    connectedAt: new Date(sinceMs),
    subscribed: resubscribed(before?.subscribed ?? {}, events, sinceMs),
  };
  await saveConnection(relay.db, connection, { carriesOn, waitMs: RECONCILE_EVERY_MS });
  await relay.wake([{ ...slowJobWork(connection.jobId), afterMs: before?.error ? 0 : RECONCILE_EVERY_MS }]);
}
