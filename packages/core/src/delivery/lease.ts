// A lease is the right to make one attempt. It comes from a claim, or from the `accept` that stored its event.
import { Buffer } from "node:buffer";
import {
  type Acceptance,
  type ClaimedRow,
  type ClaimRequest,
  claimDeliveries,
  dueDestinations,
  type LeaseTerms,
} from "@anyhook/db";
import { claimedBodies } from "../bodies/claimed.ts";
import type { NewEvent } from "../bodies/store.ts";
import type { Judged } from "../ingest/storage.ts";
import { SENT_KINDS } from "../kinds/index.ts";
import type { Relay } from "../relay.ts";
import {
  type AppConfig,
  appRecord,
  type DestinationConfig,
  destinationRecord,
  type Payload,
} from "../sealing/records.ts";
import { SECOND_MS } from "../units.ts";

/** A lease lasts this much longer than its attempt may, which leaves time to record the result. */
export const LEASE_GRACE_MS = 10 * SECOND_MS;
/** An attempt that a crash cut off is repeated this many times. Then it fails, as it may be the cause. */
const FREE_CRASHES = 2;
/** How many attempts may be in flight to a destination that sets no `max_concurrency`. */
export const ATTEMPTS_PER_DESTINATION = 64;
/** The next look finds the rest. */
const DUE_DESTINATIONS_PER_LOOK = 1000;

export interface Lease extends LeaseTerms {
  /** Whether its event has not left memory since it arrived. */
  fromMemory: boolean;
  /** Each may throw `UnopenableError`, and the payload `BucketError` too. That is null if it could not be read in time. */
  open: { destination(): DestinationConfig; payload(): Payload | Promise<Payload | null>; app(): AppConfig };
}

export type ClaimedLease = Lease & Pick<ClaimedRow, "leavesNothing" | "blockId">;

/** The destinations that are worth a claim now, from each account in turn. */
export const findDue = ({ db }: Relay, limit = DUE_DESTINATIONS_PER_LOOK) => dueDestinations(db, SENT_KINDS, limit);

export async function claim(
  relay: Relay,
  request: Omit<ClaimRequest, "leaseGraceMs" | "freeCrashes">,
): Promise<ClaimedLease[]> {
  const { db, keyring } = relay;
  const payloadOf = claimedBodies(relay);
  const rows = await claimDeliveries(db, { ...request, leaseGraceMs: LEASE_GRACE_MS, freeCrashes: FREE_CRASHES });
  const settings = new Map<string, Omit<Lease["open"], "payload">>();
  return rows.map((row) => {
    const { tenantId, appId, destinationId, sealedApp, sealedDestination } = row;
    if (sealedApp && sealedDestination) {
      settings.set(destinationId, {
        destination: once(() => destinationRecord.open(keyring, tenantId, destinationId, sealedDestination)),
        app: once(() => appRecord.open(keyring, tenantId, appId, sealedApp)),
      });
    }
    const { destination, app } = settings.get(destinationId) as Lease["open"];
    return Object.assign(row, { fromMemory: false, open: { destination, app, payload: () => payloadOf(row) } });
  });
}

function once<Value>(open: () => Value): () => Value {
  let opened: Value | undefined;
  return () => {
    opened ??= open();
    return opened;
  };
}

/** The leases that an event was stored with. A test holds them equal to what a first claim would have given. */
export function leasesFromAccept(event: NewEvent, { route, arrival }: Judged, accepted: Acceptance): Lease[] {
  const leases: Lease[] = [];
  for (const { id, kind = "http", direct } of route.destinations) {
    if (!direct || !accepted.plan || !accepted.leased?.includes(id)) continue;
    const place = event.destinationIds.indexOf(id);
    const orderHash = event.orderHashes?.[place];
    leases.push({
      deliveryId: event.leaseIds?.[place] as string,
      eventId: event.id,
      destinationId: id,
      appId: event.appId,
      tenantId: event.tenantId,
      kind,
      fence: 1,
      attemptNumber: 1,
      attemptsSpent: 0,
      counted: true,
      abandoned: false,
      isReplay: false,
      replayId: null,
      receivedAt: event.receivedAt,
      signatureValid: event.signatureValid,
      eventSource: event.source,
      appSource: route.source,
      plan: accepted.plan,
      eventType: event.eventType,
      hasScript: false,
      appSlug: null,
      timeoutS: direct.timeoutS,
      maxConcurrency: null,
      bodyBytes: event.bodyBytes,
      orderHash: orderHash ? Buffer.from(orderHash).toString("hex") : null,
      fromMemory: true,
      open: { destination: () => direct.config, payload: () => arrival.payload, app: () => route.config },
    });
  }
  return leases;
}
