import { type SQL, sql } from "drizzle-orm";
import { drizzle, type PgRemoteDatabase } from "drizzle-orm/pg-proxy";
import type { Database } from "../database.ts";

/** drizzle on top of whichever driver the host chose. It has no transactions: use one statement. */
export function orm(db: Database): PgRemoteDatabase {
  return drizzle((text, params) => db.query(text, params));
}

export function now(db: Database): SQL<Date> {
  return sql`coalesce(${db.now()}::timestamptz, now())`;
}
