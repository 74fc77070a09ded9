import { neon, neonConfig } from "@neondatabase/serverless";
import { DatabaseError, type Driver } from "../database.ts";

/** Neon over HTTP. It holds no connection, so one driver can serve every request of an isolate. */
export function connectNeon(url: string, statementTimeoutMs: number, endpoint?: { fetch: typeof fetch }): Driver {
  // The driver keeps this setting for the whole isolate.
  if (endpoint) neonConfig.fetchFunction = (...args: Parameters<typeof fetch>) => endpoint.fetch(...args);
  const sql = neon(url, { arrayMode: true, fullResults: true });
  return {
    async query(text, params = []) {
      // The driver has no deadline of its own.
      const deadline = new AbortController();
      const timer = setTimeout(() => deadline.abort(), statementTimeoutMs);
      try {
        const { fields, rows } = await sql.query(text, params, { fetchOptions: { signal: deadline.signal } });
        return { columns: fields, rows };
      } catch (error) {
        throw DatabaseError.from(error);
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
