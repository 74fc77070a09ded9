// Keeping a provider's key, so that the relay can read its log.
import {
  type Connector,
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
import { type ConnectionRow, saveConnection } from "@anyhook/db";
import type { Caller } from "../route.ts";

/** A key that cannot read the log is refused now, and not found out in the first round. */
export async function tryLog({ relay }: Caller, api: ProviderApi<Connector>, webhooks: Webhooks, webhookId: string) {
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
  /** The connection so far, if it read the same log and receipts were kept all along. */
  continued: ConnectionRow | null;
}

export const keyIn = ({ relay }: Caller, { tenantId, appId, sealedKey }: ConnectionRow) =>
  providerKeyRecord.open(relay.keyring, tenantId, appId, sealedKey).key;

export async function keepKey({ relay, tenant }: Caller, appId: string, { key, events, sinceMs, continued }: Kept) {
  const connection = {
    appId,
    jobId: newId(relay.nowMs()),
    sealedKey: providerKeyRecord.seal(relay.keyring, tenant.id, appId, { key }),
    connectedAt: new Date(sinceMs),
    subscribed: resubscribed(continued?.subscribed ?? {}, events, sinceMs),
  };
  await saveConnection(relay.db, connection, { carriesOn: continued !== null, waitMs: RECONCILE_EVERY_MS });
  await relay.wake([{ ...slowJobWork(connection.jobId), afterMs: continued?.error ? 0 : RECONCILE_EVERY_MS }]);
}
