import { Buffer } from "node:buffer";
import type { Database } from "../database.ts";
import { byteaText, packBatch, rowsOf, scalarOf } from "./call.ts";

export interface SealedColumn {
  table: string;
  column: string;
  /** The record that its envelopes hold. */
  kind: "app" | "offer" | "destination" | "payload" | "attempt" | "audit" | "job" | "connection";
  /** The primary key: an id, and for some tables a number after it. */
  key: [id: string, number?: string];
  /** The account of the row `t`, as SQL. */
  tenant: string;
  /** For an attempt: its delivery, its destination and its number, as SQL. */
  attempt?: string;
}

const tenantOfEvent = (id: string) => `(select tenant_id from events where id = ${id})`;

/** Every column that holds envelopes, except for that of blocks. Apps come before their versions, and events before attempts, which may be copied from them. */
export const SEALED_COLUMNS: SealedColumn[] = [
  { table: "apps", column: "sealed_config", kind: "app", key: ["id"], tenant: "t.tenant_id" },
  { table: "apps", column: "sealed_offer", kind: "offer", key: ["id"], tenant: "t.tenant_id" },
  {
    table: "app_versions",
    column: "sealed_config",
    kind: "app",
    key: ["app_id", "version"],
    tenant: "(select tenant_id from apps where id = t.app_id)",
  },
  { table: "destinations", column: "sealed_config", kind: "destination", key: ["id"], tenant: "t.tenant_id" },
  { table: "payloads", column: "sealed", kind: "payload", key: ["event_id"], tenant: tenantOfEvent("t.event_id") },
  {
    table: "events",
    column: "sealed_attempt",
    kind: "attempt",
    key: ["id"],
    tenant: "t.tenant_id",
    attempt: "only_delivery_id(t.id), t.only_destination_id, 1",
  },
  {
    table: "attempts",
    column: "sealed",
    kind: "attempt",
    key: ["delivery_id", "number"],
    tenant: tenantOfEvent("(select event_of_delivery(t.delivery_id))"),
    attempt: "t.delivery_id, t.destination_id, t.number",
  },
  { table: "audit_entries", column: "sealed", kind: "audit", key: ["id"], tenant: "t.tenant_id" },
  { table: "jobs", column: "sealed_input", kind: "job", key: ["id"], tenant: "t.tenant_id" },
  { table: "connections", column: "sealed_key", kind: "connection", key: ["app_id"], tenant: "t.tenant_id" },
];

export interface RowKey {
  id: string;
  /** 0 where the key is an id alone. */
  number: number;
}

/** Its fields are null for a row that has no envelope under another key. */
export interface ScannedRow extends RowKey {
  tenantId: string | null;
  attempt: [deliveryId: string, destinationId: string, number: number] | null;
  sealed: Uint8Array | null;
}

/** The bytes that every envelope under one key has at one place. */
export interface KeyMark {
  offset: number;
  bytes: Uint8Array;
}

const keyOf = ({ key }: SealedColumn) => key.map((name) => `t.${name}`).join(", ");
const sameKey = ({ key }: SealedColumn, other: string) =>
  key.map((name, index) => `t.${name} = ${other}.${index === 0 ? "id" : "number"}`).join(" and ");

/** The rows that follow `after`, in order. The last envelope may cross `maxBytes`, so that a large one is never stuck. */
export function scanEnvelopes(
  db: Database,
  sealed: SealedColumn,
  current: KeyMark,
  { after, maxRows, maxBytes }: { after: RowKey; maxRows: number; maxBytes: number },
): Promise<ScannedRow[]> {
  const { table, column, key, tenant, attempt } = sealed;
  const start = [after.id, after.number].slice(0, key.length);
  return rowsOf<ScannedRow>(
    db,
    `with scanned as (
       select t.${key[0]} as id, ${key[1] ? `t.${key[1]}` : "0"} as number,
              case when substr(t.${column}, $1::integer + 1, octet_length($2::bytea)) <> $2 then octet_length(t.${column}) else 0 end as bytes
       from ${table} t where (${keyOf(sealed)}) > (${start.map((_, index) => `$${index + 5}`).join(", ")})
       order by ${keyOf(sealed)} limit $3),
     lined_up as (select *, sum(bytes) over (order by id, number) - bytes as bytes_before from scanned)
     select l.id, l.number, old.tenant_id, old.attempt, old.sealed
     from lined_up l
     left join lateral (
       select ${tenant} as tenant_id, ${attempt ? `json_build_array(${attempt})` : "null"} as attempt, t.${column} as sealed from ${table} t
       where l.bytes > 0 and ${sameKey(sealed, "l")} offset 0) old on true
     where l.bytes_before < $4 order by l.id, l.number`,
    [current.offset, Buffer.from(current.bytes), maxRows, maxBytes, ...start],
  );
}

export interface Replacement extends RowKey {
  /** The start of the envelope that was read, with its nonce, which no other envelope shares. */
  oldHeader: Uint8Array;
  sealed: Uint8Array;
}

/**
 * Replaces the envelopes that are still as they were read, and returns how many. It passes over a row that
 * is locked, so it never waits for live traffic and cannot deadlock with it.
 */
export function replaceEnvelopes(db: Database, sealed: SealedColumn, replacements: Replacement[]): Promise<number> {
  const { table, column } = sealed;
  return scalarOf(
    db,
    `with unchanged as materialized (
       select r.* from jsonb_to_recordset($1) r (id uuid, number integer, old_header bytea, sealed_offset integer, sealed_length integer),
       lateral (select from ${table} t
                where ${sameKey(sealed, "r")} and substr(t.${column}, 1, octet_length(r.old_header)) = r.old_header
                for no key update skip locked) locked),
     replaced as (
       update ${table} t set ${column} = substr($2::bytea, u.sealed_offset + 1, u.sealed_length) from unchanged u
       where t.${sealed.key[0]} = any(array(select id from unchanged)) and ${sameKey(sealed, "u")} returning 1)
     select count(*)::integer from replaced`,
    packBatch(replacements, ({ id, number, oldHeader, sealed }, sealed_offset) => ({
      id,
      number,
      old_header: byteaText(oldHeader),
      sealed_offset,
      sealed_length: sealed.length,
    })),
  );
}

export interface PassOutlook {
  now: Date;
  /** Until when a key other than the given one may still be used to write; null if none may. */
  othersHeldUntil: Date | null;
  /** The planner's estimate, which costs nothing and may be far off. */
  rows: number;
}

export async function readPassOutlook(db: Database, keyId: string): Promise<PassOutlook> {
  const [outlook] = await rowsOf<PassOutlook>(
    db,
    `select now, (select max(held_until) from sealing_keys where key_id <> $1 and held_until >= now) as others_held_until,
            (select sum(greatest(reltuples, 0))::float8 from unnest($2::text[]) name join pg_class on oid = name::regclass) as rows
     from date_trunc('milliseconds', coalesce($3, now())) now`,
    [keyId, [...SEALED_COLUMNS.map(({ table }) => table), "blocks"], db.now()],
  );
  return outlook as PassOutlook;
}
