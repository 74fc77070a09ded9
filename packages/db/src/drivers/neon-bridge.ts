import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { DatabaseError, type LocalDriver } from "../database.ts";

/**
 * Speaks as much of Neon's SQL-over-HTTP as the relay uses (single statements), in front of a local
 * database. For development and tests: it is never deployed.
 */
export async function startNeonBridge(driver: LocalDriver) {
  // Any program or web page on this machine can reach a loopback port.
  const password = randomUUID();

  async function answer(request: IncomingMessage): Promise<object> {
    const given = URL.parse(String(request.headers["neon-connection-string"]))?.password ?? "";
    if (given !== password) throw new DatabaseError("password authentication failed", "28P01");
    const { query, params } = (await json(request)) as { query: string; params: (string | null)[] };
    const { columns, rows } = await driver.query(query, params, "text");
    return { fields: columns, rows, rowCount: rows.length, rowAsArray: true };
  }

  // Never the first to close an idle connection, which would fail a statement on its way.
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const body = await answer(request).catch((error) => {
      // Neon answers 400 for a lost database connection too.
      response.statusCode = 400;
      const { message, code } = DatabaseError.from(error);
      return { message, code };
    });
    response.setHeader("content-type", "application/json").end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    address: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    databaseUrl: `postgres://relay:${password}@local.bridge.invalid/relay`,
    close: () => server.close().closeAllConnections(),
  };
}
