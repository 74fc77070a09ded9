import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { until } from "./wait.ts";

export interface Received {
  method: string;
  /** The raw path and query. */
  target: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Return a status to send it, or nothing to answer through `response`, late or never. */
export type Respond = (request: Received, response: ServerResponse) => unknown;

/** A destination on a loopback port that records what reaches it. */
export async function startReceiver(respond: Respond = () => 200) {
  const requests: Received[] = [];
  const server = createServer({ maxHeaderSize: 128 * 1024 }, async (request, response) => {
    const body = await request.toArray().then(Buffer.concat, () => null);
    if (!body) return;
    const received = { method: request.method ?? "", target: request.url ?? "", headers: request.headers, body };
    requests.push(received);
    const status = await receiver.respond(received, response);
    if (typeof status === "number") response.writeHead(status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  const receiver = {
    url: `http://127.0.0.1:${port}`,
    port,
    server,
    requests,
    respond,
    /** Waits until this many requests have arrived. */
    received: (count: number) => until(`${count} requests`, () => requests.length >= count && requests),
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
  return receiver;
}
