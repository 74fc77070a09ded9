import pg from "pg";
import { DatabaseError, type LocalDriver } from "../database.ts";

export interface PostgresOptions {
  url: string;
  maxConnections: number;
  connectTimeoutMs: number;
  /** Unset lets a statement take as long as it needs, as a migration may. */
  statementTimeoutMs?: number;
}

const unparsed = { getTypeParser: () => (text: string) => text };

export function connectPostgres(options: PostgresOptions): LocalDriver {
  const pool = new pg.Pool({
    connectionString: options.url,
    application_name: "anyhook-relay",
    max: options.maxConnections,
    connectionTimeoutMillis: options.connectTimeoutMs,
    // Kept on this side: it must also end a wait on a dead network, and poolers refuse startup settings.
    query_timeout: options.statementTimeoutMs,
    keepAlive: true,
  });
  // The pool drops an idle connection that breaks. Unheard, the event would end the process.
  pool.on("error", () => {});

  return {
    async query(text, params, values) {
      const types = values === "text" ? unparsed : undefined;
      try {
        const { fields, rows } = await pool.query({ text, values: params, types, rowMode: "array" });
        return { columns: fields, rows };
      } catch (error) {
        throw DatabaseError.from(error);
      }
    },
    close: () => pool.end(),
  };
}
