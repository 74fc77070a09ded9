import type { Database } from "../database.ts";
import { DESTINATION_NEEDS, type DestinationKind, type PlanName } from "../statuses.ts";
import { rowsOf } from "./call.ts";

export interface ClaimRules {
  /** The kinds of destination that the caller can serve. It is never given another. */
  kinds: readonly DestinationKind[];
  /** These two bound the whole claim. The last body may cross `maxBytes`, so that a large one is never stuck. */
  maxRows: number;
  maxBytes: number;
  /** Leaves larger bodies for later, while the caller is short of memory. */
  largestBodyBytes?: number;
  /** The cap, across all workers, of a destination that has none of its own. Unset leaves that to the caller. */
  maxLeased?: number;
  /** Leaves destinations that answer slowly to another worker. */
  skipSlow?: boolean;
  /** Accounts that already have their share of this worker. */
  skipTenantIds?: string[];
  /** How much longer than its destination's timeout a lease lasts. */
  leaseGraceMs: number;
  /** Marks the leases for `returnLostLeases`. */
  leaseToken?: number;
  /** How often an attempt may be cut off before its lease is given as `abandoned`. */
  freeCrashes: number;
}

export interface ClaimRequest extends ClaimRules {
  /** Served in this order, each up to its own slots and bytes. */
  destinations: { id: string; slots: number; bytes?: number }[];
}

/** The right to make one attempt. */
export interface LeaseTerms {
  deliveryId: string;
  eventId: string;
  destinationId: string;
  appId: string;
  tenantId: string;
  kind: DestinationKind;
  fence: number;
  attemptNumber: number;
  attemptsSpent: number;
  /** False for a probe or an early try, which spends no attempt if it fails. */
  counted: boolean;
  /** Cut off once too often: this attempt is to be recorded as failed, not made again. */
  abandoned: boolean;
  isReplay: boolean;
  replayId: string | null;
  receivedAt: Date;
  signatureValid: boolean | null;
  eventSource: string;
  appSource: string | null;
  plan: PlanName;
  eventType: string | null;
  hasScript: boolean;
  /** Only for a destination that has a script. */
  appSlug: string | null;
  timeoutS: number;
  maxConcurrency: number | null;
  bodyBytes: number;
  /** Of its order key's value, in hex. */
  orderHash: string | null;
}

/** A lease as a claim returns it, with its contents still sealed. */
export interface ClaimedRow extends LeaseTerms {
  /** Its destination needs no wake-up before this attempt ends. Known only to a claim with `maxLeased`. */
  leavesNothing: boolean;
  /** Only the first of a destination's rows has these two. */
  sealedApp: Uint8Array | null;
  sealedDestination: Uint8Array | null;
  /** Null where its request is in a block. */
  sealedPayload: Uint8Array | null;
  blockId: string | null;
}

export function claimDeliveries(db: Database, { destinations, ...rules }: ClaimRequest): Promise<ClaimedRow[]> {
  return rowsOf<ClaimedRow>(db, "select * from claim($1, $2, $3, $4, $5)", [
    destinations.map(({ id }) => id),
    destinations.map(({ slots }) => slots),
    destinations.map(({ bytes }) => bytes ?? rules.maxBytes),
    JSON.stringify({ knownNeeds: DESTINATION_NEEDS, ...rules }),
    db.now(),
  ]);
}

/** Undoes leases that came from `accept` and were never used. */
export async function returnLeases(db: Database, destinationId: string, deliveryIds: string[]): Promise<void> {
  await db.query("select return_leases($1, $2, $3)", [destinationId, deliveryIds, db.now()]);
}

/** Undoes the leases of statements whose answers were lost. */
export async function returnLostLeases(db: Database, destinationIds: string[], tokens: number[]): Promise<void> {
  await db.query("select return_lost_leases($1, $2, $3)", [destinationIds, tokens, db.now()]);
}

/** Destinations that may have work now, taken from each account in turn. */
export function dueDestinations(
  db: Database,
  kinds: readonly DestinationKind[],
  limit: number,
): Promise<{ id: string; tenantId: string }[]> {
  return rowsOf(db, "select * from due_destinations($1, $2, $3)", [kinds, limit, db.now()]);
}

export interface WakeUp {
  destinationId: string;
  delayMs: number;
  slow: boolean;
}

/** The wake-ups that the caller must now send for these destinations. */
export function planWakeUps(
  db: Database,
  request: {
    kinds: readonly DestinationKind[];
    destinationIds: string[];
    watchLeasesOf: string[];
    maxLeased: number;
    maxDelayMs: number;
  },
): Promise<WakeUp[]> {
  return rowsOf<WakeUp>(db, "select * from plan_wake_ups($1, $2, $3, $4, $5, $6, $7)", [
    request.destinationIds,
    request.watchLeasesOf,
    request.maxLeased,
    request.maxDelayMs,
    db.now(),
    request.kinds,
    DESTINATION_NEEDS,
  ]);
}

export async function markSlow(db: Database, destinationId: string): Promise<void> {
  await db.query("update destinations set slow = true where id = $1 and not slow", [destinationId]);
}

export async function forgetWakeUps(db: Database, destinationIds: string[]): Promise<void> {
  await db.query(
    `update destinations set next_wake_at = null
     where id = any(array(select id from destinations where id = any($1) order by id for no key update))`,
    [destinationIds],
  );
}
