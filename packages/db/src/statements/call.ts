import { Buffer } from "node:buffer";
import type { Database } from "../database.ts";

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** Runs hand-written SQL and returns its rows with camelCase keys. */
export async function rowsOf<Row>(db: Database, text: string, params: unknown[]): Promise<Row[]> {
  const { columns, rows } = await db.query(text, params);
  const keys = columns.map(({ name }) => camelCase(name));
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    for (const [index, key] of keys.entries()) row[key] = values[index];
    return row as Row;
  });
}

/** Runs SQL that selects a single value. */
export async function scalarOf<Value>(db: Database, text: string, params: unknown[]): Promise<Value> {
  return (await db.query(text, params)).rows[0]?.[0] as Value;
}

/** Bytes as Postgres reads them from JSON. */
export function byteaText(bytes: Uint8Array): string {
  return `\\x${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("hex")}`;
}

/**
 * A batch as two parameters: its fields as JSON, and its envelopes end to end, which can travel as binary.
 * `fieldsOf` is told where its item's envelope begins.
 */
export function packBatch<Item extends { sealed: Uint8Array }>(
  items: Item[],
  fieldsOf: (item: Item, sealedOffset: number) => object,
  firstOffset = 0,
): [json: string, envelopes: Uint8Array] {
  let end = firstOffset;
  const fields = items.map((item) => {
    end += item.sealed.length;
    return fieldsOf(item, end - item.sealed.length);
  });
  const envelopes = items.map((item) => item.sealed).filter(({ length }) => length > 0);
  return [JSON.stringify(fields), envelopes.length === 1 ? (envelopes[0] as Uint8Array) : Buffer.concat(envelopes)];
}
