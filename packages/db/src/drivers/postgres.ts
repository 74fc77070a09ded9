import pg from "pg";
import { DatabaseError, type LocalDriver, type ValueFormat } from "../database.ts";
import { tlsAdvice, withVerifiedTls } from "./postgres-tls.ts";

export interface PostgresOptions {
  url: string;
  maxConnections: number;
  connectTimeoutMs: number;
  /** Unset lets a statement take as long as it needs. */
  statementTimeoutMs?: number;
}

const unparsed = { getTypeParser: () => (text: string) => text };

function explained(cause: unknown): DatabaseError {
  const { message, code } = DatabaseError.from(cause);
  return new DatabaseError(message + tlsAdvice(code), code);
}

async function run(client: pg.Pool | pg.Client, text: string, params?: unknown[], values?: ValueFormat) {
  const types = values === "text" ? unparsed : undefined;
  try {
    const { fields, rows } = await client.query({ text, values: params, types, rowMode: "array" });
    return { columns: fields, rows };
  } catch (error) {
    throw explained(error);
  }
}

const connectionTo = (url: string, connectTimeoutMs: number) => ({
  connectionString: withVerifiedTls(url),
  application_name: "anyhook-relay",
  connectionTimeoutMillis: connectTimeoutMs,
  keepAlive: true,
});

/** One connection that is never replaced, so that a transaction can span calls. Closing it fails a statement in flight. */
export async function openSession(url: string, connectTimeoutMs: number): Promise<LocalDriver> {
  try {
    const client = new pg.Client(connectionTo(url, connectTimeoutMs));
    // A broken connection fails the next query. Unheard, the event would end the process.
    client.on("error", () => {});
    await client.connect();
    return { query: (...args) => run(client, ...args), close: () => client.end() };
  } catch (error) {
    throw explained(error);
  }
}

export function connectPostgres(options: PostgresOptions): LocalDriver {
  const pool = new pg.Pool({
    ...connectionTo(options.url, options.connectTimeoutMs),
    max: options.maxConnections,
    // Kept on this side: it must also end a wait on a dead network, and poolers refuse startup settings.
    query_timeout: options.statementTimeoutMs,
  });
  // The pool drops an idle connection that breaks. Unheard, the event would end the process.
  pool.on("error", () => {});

  return { query: (...args) => run(pool, ...args), close: () => pool.end() };
}
