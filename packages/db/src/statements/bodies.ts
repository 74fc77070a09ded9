import type { Database } from "../database.ts";
import type { BlockStage } from "../statuses.ts";
import { rowsOf, scalarOf } from "./call.ts";

export interface SealedBlock {
  id: string;
  eventIds: string[];
  plainBytes: number;
  keyId: string;
  sealed: Uint8Array;
}

/** See read_bodies.sql. */
export interface BodyRow {
  eventId: string;
  blockId: string | null;
  isArchived: boolean;
  sealed: Uint8Array | null;
}

export function readBodies(db: Database, eventIds: string[], maxBytes: number, fetchBytes: number) {
  return rowsOf<BodyRow>(db, "select * from read_bodies($1, $2, $3)", [eventIds, maxBytes, fetchBytes]);
}

/** Null for a database that the release before never stored anything in. */
export async function upgradedToBlocksAt(db: Database): Promise<Date | null> {
  return scalarOf(db, "select (select at from heartbeats where name = 'upgraded to blocks')", []);
}

interface ToPack {
  lookedTo: string | null;
  tenantId: string;
  appId: string;
  /** Null where none of those that were looked at is ready. */
  events: { id: string; bodyBytes: number }[] | null;
}

export async function nextToPack(
  db: Database,
  { afterId, endedBy, stages }: { afterId: string; endedBy: Date; stages: BlockStage[] },
  bounds: { lookedAt: number; events: number; bytes: number },
): Promise<ToPack> {
  const params = [afterId, endedBy, stages, bounds.lookedAt, bounds.events, bounds.bytes];
  return (await rowsOf<ToPack>(db, "select * from next_to_pack($1, $2, $3, $4, $5, $6)", params))[0] as ToPack;
}

export type PlacedBlock = SealedBlock & { tenantId: string; appId: string; stage: BlockStage };

/** As a row that no event names yet. */
const rowOf = ({ id, tenantId, appId, stage, eventIds, plainBytes, keyId }: PlacedBlock) =>
  JSON.stringify({
    id,
    tenant_id: tenantId,
    app_id: appId,
    stage,
    stray_ids: eventIds,
    plain_bytes: plainBytes,
    key_id: keyId,
  });

export function beginBlock(db: Database, block: PlacedBlock, leaseMs: number): Promise<boolean> {
  const params = [rowOf(block), block.stage === "archived" ? null : block.sealed, leaseMs, db.now()];
  return scalarOf(db, "select begin_block($1, $2, $3, $4)", params);
}

export async function doubtBlock(db: Database, block: PlacedBlock, leaseMs: number): Promise<void> {
  await db.query("select doubt_block($1, $2, $3)", [rowOf(block), leaseMs, db.now()]);
}

export function moveIntoBlock(db: Database, { id, eventIds }: SealedBlock, endedBy: Date): Promise<boolean> {
  return scalarOf(db, "select move_into_block($1, $2, $3)", [id, eventIds, endedBy]);
}

export interface LeasedBlock {
  id: string;
  /** Null where another process is writing it. */
  fence: number | null;
  tenantId: string;
  appId: string;
  stage: BlockStage;
  eventIds: string[];
  sealed: Uint8Array | null;
}

export function leaseBlocks(db: Database, ids: string[], leaseMs: number): Promise<LeasedBlock[]> {
  return rowsOf(db, "select * from lease_blocks($1, $2, $3)", [ids, leaseMs, db.now()]);
}

export function replaceBlock(db: Database, { id, fence, stage, eventIds }: LeasedBlock, block: SealedBlock) {
  const params = [id, fence, eventIds, block.plainBytes, block.keyId, stage === "archived" ? null : block.sealed];
  return scalarOf<boolean>(db, "select replace_block($1, $2, $3, $4, $5, $6)", params);
}

/** Returns false if the lease was lost. */
export async function deleteEmptyBlock(db: Database, { id, fence }: LeasedBlock): Promise<boolean> {
  return (
    (await idsOf(db, "delete from blocks where id = $1 and fence = $2 and event_ids = '{}' returning id", [id, fence]))
      .length > 0
  );
}

/** Ends a lease under which nothing was written. The packing job then leaves the block alone for `skipMs`. */
export async function releaseBlock(db: Database, { id, fence }: LeasedBlock, skipMs: number): Promise<void> {
  await db.query(
    `update blocks set leased_until = null, skip_until = coalesce($4, now()) + $3 * interval '1 ms'
     where id = $1 and fence = $2`,
    [id, fence, skipMs, db.now()],
  );
}

/** Has the packing job leave alone those of these blocks that are in the bucket and still stale. */
export async function skipBlocks(db: Database, ids: string[], skipMs: number): Promise<void> {
  await db.query(
    `update blocks set skip_until = greatest(skip_until, coalesce($3, now()) + $2 * interval '1 ms')
     where id = any(array(
       select id from blocks where id = any($1) and stage = 'archived' and stale_since is not null for update skip locked))`,
    [ids, skipMs, db.now()],
  );
}

const idsOf = async (db: Database, text: string, params: unknown[]) =>
  (await db.query(text, params)).rows.map(([id]) => id as string);

/** Stale blocks that nobody is writing, in the order of these stages. */
export function staleBlocks(db: Database, stages: BlockStage[], limit: number): Promise<string[]> {
  return idsOf(
    db,
    `select b.id from unnest($3::text[]) with ordinality asked (stage, place), lateral (
       select id from blocks
       where stage = asked.stage and stale_since is not null
         and coalesce(greatest(leased_until, skip_until) <= coalesce($2, now()), true)
       order by stale_since limit $1) b
     order by place limit $1`,
    [limit, db.now(), stages],
  );
}

/** The blocks that hold an event's bytes, other than the one that it names. */
export function blocksWithStray(db: Database, appId: string, eventId: string): Promise<string[]> {
  const sql = "select id from blocks where app_id = $1 and stale_since is not null and $2 = any(stray_ids)";
  return idsOf(db, sql, [appId, eventId]);
}

/** When the last of an app's blocks became stale, as text that keeps its microseconds. Null if none is stale. */
export function lastStaleAt(db: Database, appId: string): Promise<string | null> {
  const sql = "select max(stale_since)::text from blocks where app_id = $1 and stale_since is not null";
  return scalarOf(db, sql, [appId]);
}

/** An app's blocks that have been stale since `at` or longer, less those in `exceptIds`. */
export function staleBlocksOfApp(db: Database, appId: string, at: string, exceptIds: string[], limit: number) {
  return idsOf(
    db,
    `select id from blocks where app_id = $1 and stale_since <= $2::text::timestamptz and id <> all($3)
     order by stale_since limit $4`,
    [appId, at, exceptIds, limit],
  );
}

export function blockKeys(db: Database, afterId: string, limit: number): Promise<{ id: string; keyId: string }[]> {
  return rowsOf(db, "select id, key_id from blocks where id > $1 order by id limit $2", [afterId, limit]);
}
