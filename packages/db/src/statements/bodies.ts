import type { Database } from "../database.ts";

/** Each event's sealed request, by its id. One that has been erased is left out. */
export async function readBodies(db: Database, eventIds: string[]): Promise<Map<string, Uint8Array>> {
  const { rows } = await db.query("select id, read_body(id) from unnest($1::uuid[]) id", [eventIds]);
  return new Map(rows.filter(([, sealed]) => sealed) as [string, Uint8Array][]);
}
