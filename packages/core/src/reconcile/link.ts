import { type ConnectionNews, type ConnectionRow, noteConnection } from "@anyhook/db";
import { connectorNamed } from "../connect/connectors/index.ts";
import { ProviderApi } from "../connect/provider-api.ts";
import { Webhooks } from "../connect/webhooks.ts";
import { ALERTS_JOB, type Relay } from "../relay.ts";
import type { Route } from "../routing.ts";
import { jsonFormat, type Registration } from "../sealing/records.ts";
import { sharedAllowance } from "./allowance.ts";
import type { ProviderLog } from "./provider-log.ts";

export const providerKeyRecord = jsonFormat<{ key: string }>("connection");

/** An app's connection, opened for one step. */
export interface Link {
  relay: Relay;
  route: Route;
  connection: ConnectionRow;
  registration: Registration;
  api: ProviderApi;
  webhooks: Webhooks;
  log: ProviderLog;
  /** The job whose result counts what is recovered, where a person asked for the round. */
  countingJobId: string | null;
}

/** Null where the app has been changed so that its receipts no longer say what has arrived. */
export function openLink(relay: Relay, route: Route, connection: ConnectionRow, countingJobId: string | null) {
  const { registration, reconciles } = route.config;
  const connector = connectorNamed(route.source);
  if (!reconciles || !connector?.log || registration?.provider !== connector.name) return null;
  if (!relay.send) throw new Error("This process makes no requests.");
  const { key } = providerKeyRecord.open(relay.keyring, route.tenantId, route.appId, connection.sealedKey);
  const access = { connector, apiUrl: registration.apiUrl, key };
  const api = new ProviderApi({ ...relay, send: relay.send }, access, sharedAllowance(relay, access));
  const webhooks = new Webhooks(api, registration.target);
  return { relay, route, connection, registration, api, webhooks, log: connector.log, countingJobId } satisfies Link;
}

export async function note({ relay, connection }: Pick<Link, "relay" | "connection">, news: ConnectionNews) {
  if (await noteConnection(relay.db, connection, news)) await relay.wake([ALERTS_JOB]);
}
